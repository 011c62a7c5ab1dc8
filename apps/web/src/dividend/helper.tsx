import { CHANNEL_IDS, type Channel, type HelperMe } from '@parlour/dividend/table';
import { useState, type ReactNode } from 'react';
import { Name, useText } from '@/i18n';
import { Button, FaceDown, Hint, Sheet } from '@/kit';
import { useCan, useNameOf } from '@/room/context';
import { BoardCard } from './board';
import styles from './desk.module.css';
import { PassForButton } from './moving-on';
import { OtherSlip } from './other-slip';
import { OwnSlip } from './own-slip';
import { useSession } from './session';
import { Shop } from './shop';
import { SlipList } from './slip';
import { CHANNEL_WORDS } from './words/channels';
import { DESK } from './words/desk';
import { PLAY } from './words/play';

interface HelperProps {
  readonly helper: HelperMe;
}

export function HelperWriting({ helper }: HelperProps): ReactNode {
  const t = useText(DESK);
  const play = useText(PLAY);
  const nameOf = useNameOf();
  const { table, seat } = useSession();
  const mine = CHANNEL_IDS.filter(
    (channel) => helper.slips[channel].writer === seat && !helper.slips[channel].sealed,
  );
  const others = CHANNEL_IDS.filter((channel) => !mine.includes(channel));
  return (
    <>
      <Hint id="dividend-helper">{play('helperHint', { name: nameOf(table.decoder) })}</Hint>
      <BoardAndTarget helper={helper} />
      {CHANNEL_IDS.map((channel) => (
        <TakenNotice key={channel} channel={channel} writer={helper.slips[channel].writer} />
      ))}
      {mine.map((channel) => (
        <OwnSlip key={channel} channel={channel} helper={helper} />
      ))}
      {others.length > 0 && (
        <SlipList label={t('slips')}>
          {others.map((channel) => (
            <OtherSlip key={channel} channel={channel} helper={helper} />
          ))}
        </SlipList>
      )}
    </>
  );
}

/** What the decoder sees. The target and the unbought clues are a tap away from their eyes. */
export function HelperWaiting({ helper }: HelperProps): ReactNode {
  const t = useText(DESK);
  const can = useCan();
  const [rewriting, setRewriting] = useState(false);
  return (
    <>
      <BoardAndTarget helper={helper} />
      <Shop />
      <div className={styles.tools}>
        {can('reopen') && <Button onClick={() => setRewriting(true)}>{t('rewriteOne')}</Button>}
        {can('pass') && <PassForButton />}
      </div>
      {rewriting && (
        <Sheet title={t('rewriteOne')} onClose={() => setRewriting(false)}>
          <p>{t('rewriteBody')}</p>
          <SlipList label={t('slips')}>
            {CHANNEL_IDS.map((channel) => (
              <OtherSlip key={channel} channel={channel} helper={helper} />
            ))}
          </SlipList>
          <p className="muted">{t('rewriteLate')}</p>
        </Sheet>
      )}
    </>
  );
}

function BoardAndTarget({ helper }: HelperProps): ReactNode {
  const t = useText(DESK);
  const { board } = useSession().table;
  const [up, setUp] = useState(false);
  return (
    <>
      <BoardCard board={board} size="small" target={up ? helper.target : null} />
      <FaceDown show={t('showTarget')} hide={t('hideTarget')} up={up} onTurn={setUp}>
        <p className={`paper ${styles.target}`}>
          <span className="eyebrow">{t('target')}</span> <Name>{helper.target}</Name>
        </p>
      </FaceDown>
    </>
  );
}

function TakenNotice({
  channel,
  writer,
}: {
  readonly channel: Channel;
  readonly writer: string;
}): ReactNode {
  const t = useText(DESK);
  const channels = useText(CHANNEL_WORDS);
  const nameOf = useNameOf();
  const { seat } = useSession();
  const [wasMine, setWasMine] = useState(false);
  if (writer === seat && !wasMine) setWasMine(true);
  if (!wasMine || writer === seat) return null;
  return (
    <p className={styles.taken} role="alert">
      {t('taken', { name: nameOf(writer), channel: channels(`name.${channel}`) })}
    </p>
  );
}
