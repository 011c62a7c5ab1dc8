import type { Channel, HelperMe } from '@parlour/dividend/table';
import { CHANNEL_WORDS, DESK } from '@words/dividend';
import { useState, type ReactNode } from 'react';
import { Button } from '@/kit';
import { useText } from '@/kit/language';
import { useNameOf } from '@/table';
import { ActionButton, ConfirmAction, useCan, useRoom } from './room';
import { useSession } from './session';
import { OpenSlip } from './slip';

interface OtherSlipProps {
  readonly channel: Channel;
  readonly helper: HelperMe;
}

/** A slip that this helper is not writing: sealed, or in another's hands. */
export function OtherSlip({ channel, helper }: OtherSlipProps): ReactNode {
  const t = useText(DESK);
  const can = useCan();
  const { seats } = useRoom().view.room;
  const { seat } = useSession();
  const { writer, text, sealed } = helper.slips[channel];
  const name = useNameOf()(writer);
  const channelName = useText(CHANNEL_WORDS)(`name.${channel}`);
  const online = seats.some((other) => other.id === writer && other.online);

  if (sealed) {
    const remark = writer === seat ? t('sealedByYou') : t('sealedBy', { name });
    return (
      <OpenSlip channel={channel} clue={text} remark={remark}>
        {can('reopen') && helper.reopenable.includes(channel) && (
          <ActionButton
            tone="quiet"
            aria-label={t('rewriteIt', { channel: channelName })}
            action={{ type: 'reopen', channel }}
          >
            {t('rewrite')}
          </ActionButton>
        )}
      </OpenSlip>
    );
  }
  const remark = t(online ? 'writingBy' : 'awayBy', { name });
  return (
    <OpenSlip channel={channel} clue={text || '…'} look="faint" remark={remark}>
      {can('take') && <TakeButton channel={channel} from={online ? name : null} />}
    </OpenSlip>
  );
}

interface TakeButtonProps {
  readonly channel: Channel;
  /** The writer's name, if they are online: then the screen asks first. */
  readonly from: string | null;
}

function TakeButton({ channel, from }: TakeButtonProps): ReactNode {
  const t = useText(DESK);
  const title = t('takeIt', { channel: useText(CHANNEL_WORDS)(`name.${channel}`) });
  const [asking, setAsking] = useState(false);
  const action = { type: 'take', channel } as const;
  if (from === null) {
    return (
      <ActionButton tone="quiet" aria-label={title} action={action}>
        {t('take')}
      </ActionButton>
    );
  }
  return (
    <>
      <Button tone="quiet" aria-label={title} onClick={() => setAsking(true)}>
        {t('take')}
      </Button>
      {asking && (
        <ConfirmAction
          title={title}
          confirm={t('take')}
          action={action}
          onClose={() => setAsking(false)}
        >
          <p>{t('takeBody', { name: from })}</p>
        </ConfirmAction>
      )}
    </>
  );
}
