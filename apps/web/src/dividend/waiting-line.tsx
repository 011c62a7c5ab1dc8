import { CHANNEL_IDS, whyUnavailable } from '@parlour/dividend/table';
import type { ReactNode } from 'react';
import { useList, useText } from '@/i18n';
import { TopLine } from '@/kit';
import { useNameOf, useRoom } from '@/room/context';
import { useSession } from './session';
import { CHANNEL_WORDS } from './words/channels';
import { PLAY } from './words/play';

export function WaitingLine(): ReactNode {
  const { table } = useSession();
  const [text, yours] = useLine();
  return (
    <TopLine
      text={text}
      yours={yours}
      cue={`${table.round} ${table.phase} ${table.challenge?.channel}`}
      deadline={table.deadline ?? table.rulingDeadline}
    />
  );
}

/** What the table waits for, and whether it is this viewer. It never names a slip's writer. */
function useLine(): [text: string, yours: boolean] {
  const t = useText(PLAY);
  const channels = useText(CHANNEL_WORDS);
  const list = useList();
  const { table, seat, helper, decoding } = useSession();
  const name = useNameOf()(table.decoder);
  const { paused } = useRoom().view.room;

  if (paused && table.phase !== 'over') return [t('line.paused'), false];
  if (table.challenge) {
    return helper && table.challenge.by !== seat
      ? [t('line.rule'), true]
      : [t('line.ruling'), false];
  }
  switch (table.phase) {
    case 'writing': {
      const mine = CHANNEL_IDS.filter(
        (channel) => helper?.slips[channel].writer === seat && !helper.slips[channel].sealed,
      ).map((channel) => channels(`name.${channel}`));
      if (mine.length > 0) {
        return [t('line.writeYours', { channels: list(mine), count: mine.length }), true];
      }
      // Every helper's phone chimes: one alone would tell the decoder whose clue it is.
      if (table.rewriting) return [t('line.rewriting'), helper !== null];
      return [decoding ? t('line.writingForYou') : t('line.writing', { name }), false];
    }
    case 'shopping': {
      if (!decoding) return [t('line.choosing', { name }), false];
      const onSale = CHANNEL_IDS.some((channel) => !whyUnavailable(table, channel));
      return [t(onSale ? 'line.choose' : 'line.guess'), true];
    }
    case 'last-call':
      return [decoding ? t('line.lastCallYours') : t('line.lastCall', { name }), decoding];
    case 'reveal':
      return [decoding ? t('line.moveOn') : t('line.movingOn', { name }), decoding];
    case 'over':
      return [
        table.unfinished ? t('line.unfinished') : t('line.over', { score: table.score ?? 0 }),
        false,
      ];
  }
}
