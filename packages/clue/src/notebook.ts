import type { SeatId } from '@parlour/engine';
import type { Card } from './cards';
import type { Marks } from './views';

/** Whether a column certainly holds a card. A cell that is not known is absent. */
export type Certainties = Readonly<Partial<Record<Card, Readonly<Record<string, 'yes' | 'no'>>>>>;

/** A player showed one of these cards to someone else. */
export interface OneOfThree {
  /** Which suggestion of the game it was, counted from 1. */
  readonly number: number;
  readonly seat: SeatId;
  readonly cards: readonly Card[];
}

export interface Observations {
  readonly certain: Certainties;
  readonly oneOfThree: readonly OneOfThree[];
}

/** Whether a player's own mark in this cell cannot be right, given the facts. */
export function contradicts(
  { certain, oneOfThree }: Observations,
  marks: Marks,
  card: Card,
  column: string,
): boolean {
  const mark = marks[card]?.[column];
  if (mark === undefined || mark === 'maybe') return false;
  const fact = certain[card]?.[column];
  if (fact) return fact !== mark;
  const crossed = (other: Card): boolean =>
    (certain[other]?.[column] ?? marks[other]?.[column]) === 'no';
  return oneOfThree.some(
    ({ seat, cards }) =>
      seat === column && cards.some((other) => other === card) && cards.every(crossed),
  );
}
