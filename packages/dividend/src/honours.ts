import { lowest, type SeatId } from '@parlour/engine';
import { CHANNEL_IDS, type Channel } from './channels';
import type { LedgerRow } from './session';
import type { Accounts } from './shape';

const MOST_HONOURS = 3;
const SHORTEST_RUN = 3;

/** A moment of the session, and whose it was. It ranks nobody: the score is the team's. */
export type Honour = { readonly seats: readonly SeatId[]; readonly row: LedgerRow } & Readonly<
  /** The first right guess at the lowest cost, and how many later ones matched it. */
  | { type: 'cheapest'; matched: number }
  | { type: 'sold'; channel: Channel }
  /** `row` is the first in which one of them was right. */
  | { type: 'hunches'; right: number }
  | { type: 'run'; length: number; last: LedgerRow }
  | { type: 'unsold'; channel: Channel }
  | { type: 'herring'; guess: string }
>;

type Rows = readonly LedgerRow[];

/** From a finished table or a record. The last kinds are for a session with little else to tell. */
export function honoursOf({ ledger }: Pick<Accounts, 'ledger'>): Honour[] {
  return [cheapestGuess, clueThatSoldIt, bestHunches, longestRun, unsoldClue, redHerring]
    .flatMap((find) => find(ledger) ?? [])
    .slice(0, MOST_HONOURS);
}

function cheapestGuess(rows: Rows): Honour | null {
  const cheapest = lowest(rows.filter(isRight), ({ spent }) => spent);
  const tied = lowest(cheapest, ({ refunded }) => refunded.length);
  const [row] = tied;
  return row ? { type: 'cheapest', seats: decodersOf(tied), row, matched: tied.length - 1 } : null;
}

/** The last one bought before a right guess. Where a clue was struck out, that may have told. */
function clueThatSoldIt(rows: Rows): Honour | null {
  const fair = rows.filter((row) => isRight(row) && row.spent > 0 && row.refunded.length === 0);
  const fewest = lowest(fair, ({ purchases }) => purchases.length);
  // The latest, since the cheapest guess names the earliest.
  const row = lowest(fewest, ({ spent }) => spent).at(-1);
  const channel = row?.purchases.at(-1);
  return row && channel ? { type: 'sold', seats: [row.writers[channel]], row, channel } : null;
}

function bestHunches(rows: Rows): Honour | null {
  const rightIn = ({ hunches = {}, target }: LedgerRow): SeatId[] =>
    Object.keys(hunches).filter((seat) => hunches[seat] === target);
  const all = rows.flatMap(rightIn);
  const countOf = (seat: SeatId): number => all.filter((other) => other === seat).length;
  const seats = lowest([...new Set(all)], (seat) => -countOf(seat));
  const [first] = seats;
  const row = rows.find((one) => rightIn(one).some((seat) => seats.includes(seat)));
  return row && first ? { type: 'hunches', seats, row, right: countOf(first) } : null;
}

function longestRun(rows: Rows): Honour | null {
  const runs = rows.map((_, start) => {
    const end = rows.findIndex((row, at) => at >= start && !isRight(row));
    return rows.slice(start, end < 0 ? undefined : end);
  });
  const [run = []] = lowest(runs, ({ length }) => -length);
  const [row, last] = [run[0], run.at(-1)];
  if (!row || !last || run.length < SHORTEST_RUN) return null;
  return { type: 'run', seats: decodersOf(run), row, length: run.length, last };
}

/** The dearest that stayed sealed in the first round that was lost with one. */
function unsoldClue(rows: Rows): Honour | null {
  for (const row of rows.filter((one) => !isRight(one))) {
    const channel = CHANNEL_IDS.findLast((id) => row.clues[id] && !row.purchases.includes(id));
    if (channel) return { type: 'unsold', seats: [row.writers[channel]], row, channel };
  }
  return null;
}

/** The object is honoured, so that nobody is named for a wrong guess. */
function redHerring(rows: Rows): Honour | null {
  const wrong = rows.filter((row) => !isRight(row) && row.guess !== null);
  const row = lowest(wrong, ({ spent }) => -spent).at(-1);
  return row?.guess ? { type: 'herring', seats: [], row, guess: row.guess } : null;
}

function isRight({ points }: LedgerRow): boolean {
  return points > 0;
}

function decodersOf(rows: Rows): SeatId[] {
  return [...new Set(rows.map(({ decoder }) => decoder))];
}
