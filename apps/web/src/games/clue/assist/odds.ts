import type { Odds } from '@parlour/clue/deduction';
import { CARDS, type Certainties } from '@parlour/clue/rules';

export function certaintiesIn({ cards }: Odds): Certainties {
  const settled = (row: Readonly<Record<string, number>>): Record<string, 'yes' | 'no'> =>
    Object.fromEntries(
      Object.entries(row)
        .filter(([, odds]) => odds === 0 || odds === 1)
        .map(([holder, odds]) => [holder, odds === 1 ? 'yes' : 'no']),
    );
  return Object.fromEntries(CARDS.map((card) => [card, settled(cards[card])]));
}

/** What is not certain is never rounded to look it. */
export function shortOfCertain(odds: number): number {
  return Math.min(0.99, Math.max(0.01, odds));
}
