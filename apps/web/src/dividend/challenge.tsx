import type { Channel } from '@parlour/dividend/table';
import { useState, type ReactNode } from 'react';
import { isolate, useText } from '@/i18n';
import { ActionButton, Button, ConfirmAction, useAnnounce } from '@/kit';
import { useCan, useNameOf } from '@/room/context';
import { useSettling } from './settling';
import styles from './round.module.css';
import { useSession } from './session';
import { CHANNEL_WORDS } from './words/channels';
import { PLAY } from './words/play';

export function ChallengeButton({ channel }: { readonly channel: Channel }): ReactNode {
  const can = useCan();
  const { challengeable } = useSession().table;
  return can('challenge') && challengeable.includes(channel) && <Challenging channel={channel} />;
}

function Challenging({ channel }: { readonly channel: Channel }): ReactNode {
  const t = useText(PLAY);
  const channels = useText(CHANNEL_WORDS);
  const { helper, seat } = useSession();
  const [asking, setAsking] = useState(false);
  const title = t('challengeIt', { channel: channels(`name.${channel}`) });
  return (
    <>
      <Button tone="quiet" aria-label={title} onClick={() => setAsking(true)}>
        {t('challenge')}
      </Button>
      {asking && (
        <ConfirmAction
          title={title}
          confirm={t('challenge')}
          action={{ type: 'challenge', channel }}
          onClose={() => setAsking(false)}
        >
          <p>
            {channels(`rule.${channel}`)} {t('always')}
          </p>
          <p className="muted">
            {t(helper?.slips[channel].writer === seat ? 'challengeOwn' : 'challengeBody')}
          </p>
        </ConfirmAction>
      )}
    </>
  );
}

/** The open challenge with the rule to judge it by, and the buttons of whoever can settle it. */
export function Ruling({
  channel,
  by,
}: {
  readonly channel: Channel;
  readonly by: string;
}): ReactNode {
  const t = useText(PLAY);
  const channels = useText(CHANNEL_WORDS);
  const can = useCan();
  const nameOf = useNameOf();
  const settling = useSettling();
  const clue = isolate(useSession().table.channels[channel].clue ?? '');
  const charge = t('challenged', { name: nameOf(by), clue });
  useAnnounce(charge);
  return (
    <div className={`paper ${styles.ruling}`}>
      <h2>{charge}</h2>
      <p>
        <b>{channels(`name.${channel}`)}:</b> {channels(`rule.${channel}`)} {t('always')}
      </p>
      <div className={styles.buttons} inert={settling}>
        {can('rule') && (
          <>
            <ActionButton wide tone="danger" action={{ type: 'rule', upheld: true }}>
              {t('uphold')}
            </ActionButton>
            <ActionButton wide action={{ type: 'rule', upheld: false }}>
              {t('dismiss')}
            </ActionButton>
          </>
        )}
        {can('withdraw') && (
          <ActionButton wide action={{ type: 'withdraw' }}>
            {t('withdraw')}
          </ActionButton>
        )}
      </div>
    </div>
  );
}
