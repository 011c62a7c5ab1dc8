import {
  hasAll,
  hasAny,
  intersection,
  NO_CARDS,
  numbersIn,
  sizeOf,
  union,
  withCard,
  without,
  type CardSet,
} from './card-sets';
import type { Hand } from './constraints';

/**
 * An order for the cards that keeps few "one of three" facts half dealt at a time. Each such fact
 * can double the partial deals to be told apart, so the order decides the cost, never the answer.
 */
export function dealingOrder(hands: readonly Hand[], cards: CardSet): number[] {
  const unmet = hands.flatMap(({ has, lacks, oneOf }) =>
    oneOf.filter((set) => !hasAny(has, set)).map((set) => without(set, lacks)),
  );
  if (unmet.length === 0) return numbersIn(cards);

  /** A fact weighs less the nearer it is to being settled. */
  const burden = (dealt: CardSet): number =>
    unmet.reduce(
      (sum, set) =>
        hasAny(dealt, set) && !hasAll(dealt, set) ? sum + 2 + sizeOf(without(set, dealt)) : sum,
      0,
    );

  const named = intersection(unmet.reduce(union, NO_CARDS), cards);
  const order: number[] = [];
  for (let dealt = NO_CARDS; dealt !== named;) {
    const choices = numbersIn(without(named, dealt));
    const burdens = choices.map((card) => burden(withCard(dealt, card)));
    const next = choices[burdens.indexOf(Math.min(...burdens))] ?? 0;
    order.push(next);
    dealt = withCard(dealt, next);
  }
  return [...order, ...numbersIn(without(cards, named))];
}
