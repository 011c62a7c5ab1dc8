import { CHANNEL_IDS, whyUnavailable } from '@parlour/dividend/table';
import { CHANNEL_WORDS, PLAY } from '@words/dividend';
import type { ReactNode } from 'react';
import { useList, useText } from '@/kit/language';
import { TopLine, useAwaited, useNameOf } from '@/table';
import { useRoom } from './room';
import { unsealedOf, useSession } from './session';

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
  const session = useSession();
  const { table, settings, seat, decoding, orders, onlooker } = session;
  const nameOf = useNameOf();
  const name = nameOf(table.decoder);
  const {
    room: { paused, waitingForHost },
    me,
  } = useRoom().view;
  const awaited = useAwaited().some((other) => other === seat);

  if (paused && table.phase !== 'over') return [t('line.paused'), false];
  if (table.challenge) {
    if (!awaited) return [t('line.ruling', { mode: settings.mode }), false];
    return [t(table.challenge.by === seat ? 'line.withdraw' : 'line.rule'), true];
  }
  switch (table.phase) {
    case 'writing': {
      if (table.writing) {
        const left = orders?.filter(({ sealed }) => !sealed).length ?? 0;
        if (left > 0) return [t('line.writeLap', { count: left }), true];
        const names = list(table.writing.map(nameOf));
        return [t('line.stillWriting', { count: table.writing.length, names }), false];
      }
      if (decoding && table.purse === 0) return [t('line.emptyPurse'), true];
      const mine = unsealedOf(session).map((channel) => channels(`name.${channel}`));
      if (mine.length > 0) {
        return [t('line.writeYours', { channels: list(mine), count: mine.length }), true];
      }
      // Every helper's phone chimes: one alone would tell the decoder whose clue it is.
      if (table.rewriting) return [t('line.rewriting'), awaited];
      return [decoding ? t('line.writingForYou') : t('line.writing', { name }), false];
    }
    case 'shopping': {
      if (!awaited)
        return [t(onlooker?.hunch === null ? 'line.hunch' : 'line.choosing', { name }), false];
      const onSale = CHANNEL_IDS.some((channel) => !whyUnavailable(table, channel));
      return [t(onSale ? 'line.choose' : 'line.guess'), true];
    }
    case 'last-call':
      return [awaited ? t('line.lastCallYours') : t('line.lastCall', { name }), awaited];
    case 'reveal':
      if (waitingForHost)
        return me?.host ? [t('line.moveOn'), true] : [t('line.hostMovesOn'), false];
      return [awaited ? t('line.moveOn') : t('line.movingOn', { name }), awaited];
    case 'over':
      return [
        table.unfinished ? t('line.unfinished') : t('line.over', { score: table.score ?? 0 }),
        false,
      ];
  }
}
