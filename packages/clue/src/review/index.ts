import type { SeatId } from '@parlour/engine';
import type { Position } from '../deduction/facts';
import { positionOf, type PrivateSight, type PublicSight } from '../deduction/sight';
import { solve } from '../deduction/solve';
import { piecesAfter, turnNumbers } from '../log';
import type { ClueRecord, Pieces } from '../views';

/** The table after the first `step` entries of the log. */
export function tableAt(record: ClueRecord, step: number): PublicSight & Pieces {
  const log = record.log.slice(0, step);
  const pieces = log.reduce(
    (before, said) => piecesAfter(before, said, record.players),
    record.start,
  );
  const players = record.players.map((player) => ({
    ...player,
    out: log.some((said) => said.type === 'accusation' && !said.correct && said.by === player.seat),
  }));
  return { players, log, asking: null, tokens: pieces.tokens, weapons: pieces.weapons };
}

/** What a seat alone had seen by then. */
export function seatAt(record: ClueRecord, step: number, seat: SeatId): PrivateSight {
  const accusation = wrongAccusationBy(record, seat);
  return {
    seat,
    hand: record.hands[seat] ?? [],
    seen: record.shown
      .filter(({ entry, to }) => to === seat && entry < step)
      .map(({ entry, from, card }) => ({ entry, from, card })),
    solution: accusation >= 0 && accusation < step ? record.solution : null,
  };
}

/** What a seat knew by then, or the table if `seat` is null. */
export function positionAt(record: ClueRecord, step: number, seat: SeatId | null): Position {
  return positionOf(tableAt(record, step), seat === null ? null : seatAt(record, step, seat));
}

/** How one player's enquiry went. */
export interface Progress {
  readonly seat: SeatId;
  /** The solutions still possible for them after the deal and after each turn, until they are out. */
  readonly solutions: readonly number[];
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
  let couldHaveKnown: Progress['couldHaveKnown'] = null;

  for (const [entry, said] of record.log.entries()) {
    const turn = turns[entry] ?? 0;
    const tells = said.type === 'suggestion' || said.type === 'accusation';
    if (tells && possible > 1 && entry !== accusation) possible = possibleAt(entry + 1);
    solutions[turn] = possible;
    if (possible === 1) couldHaveKnown ??= { turn, step: entry + 1 };
    if (entry === accusation) break;
  }
  return { seat, solutions, couldHaveKnown };
}

function wrongAccusationBy({ log }: ClueRecord, seat: SeatId): number {
  return log.findIndex((said) => said.type === 'accusation' && !said.correct && said.by === seat);
}
