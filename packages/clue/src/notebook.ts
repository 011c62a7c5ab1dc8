import type { SeatId } from '@parlour/engine';
import { CARDS, type Card, type Trio } from './cards';
import { showersOf } from './log';
import { ENVELOPE, type ClueMe, type ClueTable, type Marks } from './views';

/** Whether a column certainly holds a card. A cell that is not known is absent. */
export type Certainties = Readonly<Partial<Record<Card, Readonly<Record<string, 'yes' | 'no'>>>>>;

/** A player showed one of these cards to someone else. */
export interface OneOfThree {
  /** Which suggestion of the game it was, counted from 1. */
  readonly number: number;
  readonly seat: SeatId;
  readonly cards: Trio;
}

export interface Observations {
  readonly certain: Certainties;
  readonly oneOfThree: readonly OneOfThree[];
}

export type Observer = { readonly seat: SeatId } & Pick<ClueMe, 'hand' | 'seen' | 'solution'>;

/** What a player, or with null a spectator, saw happen. Nothing is reasoned from it. */
export function observations(
  { players, log }: Pick<ClueTable, 'players' | 'log'>,
  observer: Observer | null,
): Observations {
  const columns = [...players.map(({ seat }) => seat), ENVELOPE];
  const certain: Partial<Record<Card, Record<string, 'yes' | 'no'>>> = {};
  const lacks = (column: string, card: Card): void => {
    (certain[card] ??= {})[column] = 'no';
  };
  const holds = (holder: string, card: Card): void => {
    certain[card] = Object.fromEntries(
      columns.map((column) => [column, column === holder ? 'yes' : 'no']),
    );
  };

  if (observer) {
    for (const card of CARDS) (observer.hand.includes(card) ? holds : lacks)(observer.seat, card);
    for (const { from, card } of observer.seen) holds(from, card);
    if (observer.solution) {
      const inside: readonly Card[] = observer.solution;
      for (const card of CARDS) (inside.includes(card) ? holds : lacks)(ENVELOPE, card);
    }
  }

  const oneOfThree: OneOfThree[] = [];
  const suggestions = log.filter((entry) => entry.type === 'suggestion');
  for (const [index, suggestion] of suggestions.entries()) {
    const { by, cards, passed } = suggestion;
    for (const seat of passed) for (const card of cards) lacks(seat, card);
    if (by === observer?.seat) continue;
    for (const seat of showersOf(suggestion)) {
      if (seat !== observer?.seat) oneOfThree.push({ number: index + 1, seat, cards });
    }
  }
  return { certain, oneOfThree };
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
