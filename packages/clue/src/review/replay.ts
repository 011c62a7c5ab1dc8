import type { SeatId } from '@parlour/engine';
import type { Position } from '../deduction/facts';
import { positionOf, type PrivateSight, type PublicSight } from '../deduction/sight';
import { piecesAfter } from '../log';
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

/** Its place in the log, or -1. */
export function wrongAccusationBy({ log }: ClueRecord, seat: SeatId): number {
  return log.findIndex((said) => said.type === 'accusation' && !said.correct && said.by === seat);
}
