import type { SeatId } from '@parlour/engine';
import type { Channel } from './channels';
import type { Passer } from './events';
import type { Accounts, DividendRecord, DividendTable } from './shape';
import { sundriesIn, type Sundries } from './sundries';

export interface LedgerLine {
  readonly round: number;
  /** These three are null where a round without a reveal has not made them known. */
  readonly decoder: SeatId | null;
  readonly board: string | null;
  readonly target: string | null;
  readonly purchases: readonly Channel[];
  readonly refunded: readonly Channel[];
  readonly spent: number;
  readonly dropped: number;
  readonly guess: string | null;
  readonly passedBy: Passer | null;
  /** Null if the round has not reached its reveal. */
  readonly points: number | null;
  /** The line before's, less `spent` and `dropped`. */
  readonly coinsLeft: number;
}

export interface Ledger {
  /** The purse as it began. */
  readonly startingCoins: number;
  readonly lines: readonly LedgerLine[];
  readonly points: number;
  readonly coinsLeft: number;
  readonly score: number;
  readonly over: boolean;
  readonly unfinished: boolean;
  /** Null unless the session was played to its end. */
  readonly perRound: number | null;
}

type Entry = Omit<LedgerLine, 'dropped' | 'coinsLeft'>;

/** The one ledger of a session, for every screen and for the file: from its table, or its record. */
export function ledgerOf(
  session: DividendTable | (DividendRecord & { readonly unfinished: boolean }),
): Ledger {
  const { unfinished, ledger } = session;
  const sundries = 'moves' in session ? sundriesIn(session.moves) : session.sundries;
  const over = 'moves' in session || session.phase === 'over';
  const startingCoins = session.startingCoins + session.droppedCoins;

  const entries = ledger.map(
    ({ round, decoder, board, target, purchases, refunded, spent, guess, points }): Entry => {
      const passedBy = guess === null ? passerOf(session, round) : null;
      return { round, decoder, board, target, purchases, refunded, spent, guess, passedBy, points };
    },
  );
  const last = unrevealed(session, sundries);
  const moved = last.purchases.length > 0 || droppedIn(sundries, last.round) > 0;
  // A session that ends before its first round still needs a line, to carry its figures in the file.
  if (moved || session.cutShort || (over && entries.length === 0)) entries.push(last);

  let coinsLeft = startingCoins;
  const lines = entries.map((entry) => {
    const dropped = droppedIn(sundries, entry.round);
    coinsLeft -= entry.spent + dropped;
    return { ...entry, dropped, coinsLeft };
  });
  const points = ledger.reduce((sum, row) => sum + row.points, 0);
  const score = points + coinsLeft;
  const perRound = over && !unfinished ? score / ledger.length : null;
  return { startingCoins, lines, points, coinsLeft, score, over, unfinished, perRound };
}

export function passerOf({ passes }: Accounts, round: number): Passer {
  return passes.find((pass) => pass.round === round)?.by ?? 'decoder';
}

function droppedIn({ drops }: Sundries, round: number): number {
  return drops.reduce((sum, drop) => sum + (drop.round === round ? drop.coins : 0), 0);
}

function unrevealed(
  session: DividendTable | DividendRecord,
  { purchases, refunded, spent }: Sundries,
): Entry {
  const { cutShort } = session;
  const inPlay = 'board' in session && session.board.objects.length > 0 ? session : null;
  return {
    round: session.ledger.length + 1,
    decoder: cutShort?.decoder ?? inPlay?.decoder ?? null,
    board: cutShort?.board ?? inPlay?.board.id ?? null,
    target: cutShort?.target ?? null,
    purchases,
    refunded,
    spent,
    guess: null,
    passedBy: null,
    points: null,
  };
}
