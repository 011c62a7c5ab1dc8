import type { Channel, HelperMe } from '@parlour/dividend/table';
import { CHANNEL_WORDS, DESK } from '@words/dividend';
import type { ReactNode } from 'react';
import { useReader, useText } from '@/kit/language';
import { useNameOf } from '@/table';
import { askToTake } from './questions';
import { ActionButton, AskingButton, useCan, useRoom } from './room';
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
  const read = useReader();
  const { room } = useRoom().view;
  const { seat } = useSession();
  const { writer, text, sealed } = helper.slips[channel];
  const name = useNameOf()(writer);
  const channelName = useText(CHANNEL_WORDS)(`name.${channel}`);
  const online = room.seats.some((other) => other.id === writer && other.online);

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
      {can('take') && (
        <AskingButton
          tone="quiet"
          aria-label={t('takeIt', { channel: channelName })}
          action={{ type: 'take', channel }}
          question={askToTake(room, channel, writer, read)}
        >
          {t('take')}
        </AskingButton>
      )}
    </OpenSlip>
  );
}
