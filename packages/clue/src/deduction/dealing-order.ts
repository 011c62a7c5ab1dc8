import { numbersIn, sizeOf, type CardSet } from './card-sets';
import type { Hand } from './constraints';

/**
 * An order for the cards that keeps few "one of three" facts half dealt at a time. Each such fact
 * can double the partial deals to be told apart, so the order decides the cost, never the answer.
 */
export function dealingOrder(hands: readonly Hand[], cards: CardSet): number[] {
  const unmet = hands.flatMap(({ has, lacks, oneOf }) =>
    oneOf.filter((set) => (set & has) === 0).map((set) => set & ~lacks),
  );
  if (unmet.length === 0) return numbersIn(cards);

  /** A fact weighs less the nearer it is to being settled. */
  const burden = (dealt: CardSet): number =>
    unmet.reduce(
      (sum, set) => (set & dealt && set & ~dealt ? sum + 2 + sizeOf(set & ~dealt) : sum),
      0,
    );

  const named = unmet.reduce((all, set) => all | set, 0) & cards;
  const order: number[] = [];
  for (let dealt = 0; dealt !== named;) {
    const choices = numbersIn(named & ~dealt);
    const burdens = choices.map((card) => burden(dealt | (1 << card)));
    const next = choices[burdens.indexOf(Math.min(...burdens))] ?? 0;
    order.push(next);
    dealt |= 1 << next;
  }
  return [...order, ...numbersIn(cards & ~named)];
}
