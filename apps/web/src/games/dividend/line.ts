import { CHANNEL_IDS, onSale, type Channel, type DividendShape } from '@parlour/dividend/table';
import type { View } from '@/table';

type Room = Pick<View['room'], 'paused' | 'waitingFor' | 'waitingForHost'>;

export interface Line {
  readonly say:
    | 'paused'
    | 'rule'
    | 'ruling'
    | 'withdraw'
    | 'withdrawing'
    | 'writeLap'
    | 'stillWriting'
    | 'emptyPurse'
    | 'mayGuess'
    | 'writeYours'
    | 'rewriting'
    | 'writingForYou'
    | 'writing'
    | 'choose'
    | 'guess'
    | 'hunch'
    | 'choosing'
    | 'lastCallYours'
    | 'lastCall'
    | 'moveOn'
    | 'movingOn'
    | 'hostMovesOn'
    | 'over'
    | 'unfinished';
  /** The table waits for this viewer. */
  readonly yours: boolean;
  /** The slips that this viewer has still to seal. */
  readonly unsealed: readonly Channel[];
}

function unsealedBy(me: View<DividendShape>['me']): Channel[] {
  if (me?.role === 'writer')
    return me.orders.flatMap((order) => (order.sealed ? [] : order.channel));
  if (me?.role !== 'helper') return [];
  return CHANNEL_IDS.filter((id) => me.slips[id].writer === me.seat && !me.slips[id].sealed);
}

/** What the table waits for, from the rules' `waitingFor`. It never tells who holds which slip. */
export function lineOf(
  { paused, waitingFor, waitingForHost }: Room,
  table: DividendShape['table'],
  me: View<DividendShape>['me'],
): Line {
  const unsealed = unsealedBy(me);
  const line = (say: Line['say'], yours = false): Line => ({ say, yours, unsealed });
  const awaited = waitingForHost ? Boolean(me?.host) : waitingFor.some((seat) => seat === me?.seat);
  const either = (mine: Line['say'], theirs: Line['say']): Line =>
    line(awaited ? mine : theirs, awaited);

  if (table.phase === 'over') return line(table.unfinished ? 'unfinished' : 'over');
  if (paused) return line('paused');
  if (table.challenge) {
    const noJudge = waitingFor.includes(table.challenge.by);
    return noJudge ? either('withdraw', 'withdrawing') : either('rule', 'ruling');
  }
  switch (table.phase) {
    case 'writing':
      if (table.writing) return either('writeLap', 'stillWriting');
      if (waitingFor.includes(table.decoder)) return either('emptyPurse', 'mayGuess');
      if (unsealed.length > 0) return line('writeYours', true);
      // Every helper's phone chimes: one alone would tell the decoder whose clue it is.
      if (table.rewriting) return line('rewriting', awaited);
      return line(me?.role === 'decoder' ? 'writingForYou' : 'writing');
    case 'shopping':
      return either(
        onSale(table).length > 0 ? 'choose' : 'guess',
        me?.role === 'onlooker' && me.hunch === null ? 'hunch' : 'choosing',
      );
    case 'last-call':
      return either('lastCallYours', 'lastCall');
    case 'reveal':
      return either('moveOn', waitingForHost ? 'hostMovesOn' : 'movingOn');
  }
}
