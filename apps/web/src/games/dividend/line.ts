import { onSale, type Channel, type DividendShape } from '@parlour/dividend/table';
import type { View } from '@/table';
import { unsealedBy } from './unsealed';

type Room = Pick<View['room'], 'paused' | 'waitingFor' | 'waitingForHost' | 'seats'>;

export interface Line {
  readonly say:
    | 'resume'
    | 'awaitResume'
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
    | 'awaitChoice'
    | 'lastCallYours'
    | 'lastCall'
    | 'moveOn'
    | 'movingOn'
    | 'awaitNext'
    | 'hostMovesOn'
    | 'over'
    | 'unfinished';
  /** The table waits for this viewer. */
  readonly yours: boolean;
  /** The slips that this viewer has still to seal. */
  readonly unsealed: readonly Channel[];
}

/** What the table waits for, from the rules' `waitingFor`. It never tells who holds which slip. */
export function lineOf(
  { paused, waitingFor, waitingForHost, seats }: Room,
  table: DividendShape['table'],
  me: View<DividendShape>['me'],
): Line {
  const unsealed = unsealedBy(me);
  const line = (say: Line['say'], yours = false): Line => ({ say, yours, unsealed });
  const awaited = waitingForHost ? Boolean(me?.host) : waitingFor.some((seat) => seat === me?.seat);
  const either = (mine: Line['say'], theirs: Line['say']): Line =>
    line(awaited ? mine : theirs, awaited);
  const offline = seats.some(({ id, online }) => waitingFor.includes(id) && !online);

  if (table.phase === 'over') return line(table.unfinished ? 'unfinished' : 'over');
  if (paused) return line(awaited ? 'resume' : 'awaitResume');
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
      if (offline && !awaited) return line('awaitChoice');
      return either(
        onSale(table).length > 0 ? 'choose' : 'guess',
        me?.role === 'onlooker' && me.hunch === null ? 'hunch' : 'choosing',
      );
    case 'last-call':
      return either('lastCallYours', 'lastCall');
    case 'reveal':
      if (offline && !awaited) return line('awaitNext');
      return either('moveOn', waitingForHost ? 'hostMovesOn' : 'movingOn');
  }
}
