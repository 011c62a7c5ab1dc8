import type { FirstFormatMove, Move } from './events';

// What format 1's moves were worth. These are not the rules, and must not follow them.
const PRICES = { where: 1, look: 2, do: 3 };
const POINTS = 5;

export function paidFor(move: Extract<FirstFormatMove, { type: 'bought' }>): number {
  return move.paid ?? PRICES[move.channel];
}

export function withAmounts(move: Move | FirstFormatMove, target: string): Move {
  switch (move.type) {
    case 'bought':
      return { ...move, paid: paidFor(move) };
    case 'guessed':
      return { ...move, points: move.points ?? (move.object === target ? POINTS : 0) };
    default:
      return move;
  }
}
