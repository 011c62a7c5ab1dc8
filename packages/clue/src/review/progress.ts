import type { SeatId } from '@parlour/engine';
import { solve } from '../deduction/solve';
import { turnNumbers } from '../log';
import type { ClueRecord } from '../views';
import { positionAt, wrongAccusationBy } from './replay';

/** How one player's enquiry went. */
export interface Progress {
  readonly seat: SeatId;
  /** The solutions still possible for them after the deal and after each turn, until they are out. */
  readonly solutions: readonly number[];
  /** The same by step: after the deal, and after each entry of the log before they are out. */
  readonly bySteps: readonly number[];
  /** The first moment at which only one was left. Opening the envelope does not count. */
  readonly couldHaveKnown: { readonly turn: number; readonly step: number } | null;
}

export function progressOf(record: ClueRecord, seat: SeatId): Progress {
  const possibleAt = (step: number): number =>
    solve(positionAt(record, step, seat)).solutions.length;
  const turns = turnNumbers(record.log);
  const accusation = wrongAccusationBy(record, seat);
  let possible = possibleAt(0);
  const solutions = [possible];
  const bySteps = [possible];
  let couldHaveKnown: Progress['couldHaveKnown'] = null;

  for (const [entry, said] of record.log.entries()) {
    const turn = turns[entry] ?? 0;
    const tells = said.type === 'suggestion' || said.type === 'accusation';
    if (tells && possible > 1 && entry !== accusation) possible = possibleAt(entry + 1);
    solutions[turn] = possible;
    if (possible === 1) couldHaveKnown ??= { turn, step: entry + 1 };
    if (entry === accusation) break;
    bySteps.push(possible);
  }
  return { seat, solutions, bySteps, couldHaveKnown };
}
