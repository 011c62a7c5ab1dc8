import { DECK_SIZE } from '../deck';
import {
  DECK,
  hasAll,
  hasAny,
  intersection,
  KINDS,
  lowest,
  NO_CARDS,
  numbersIn,
  sizeOf,
  union,
  withCard,
  without,
  withoutCard,
  type CardSet,
} from './card-sets';
import type { Hand } from './constraints';
import { applySimpleRules } from './simple-rules';

/** One deal that fits, as a set of cards for each hand, or null. Far quicker than counting. */
export function findDeal(known: readonly Hand[]): CardSet[] | null {
  const hands = known.map((hand) => ({ ...hand }));
  if (!applySimpleRules(hands)) return null;
  const deal = fillPlaces(hands);
  if (!deal) return null;

  // Filling places knows nothing of "one of" and "not all", so split on one that it broke.
  let broken: { hand: Hand; cards: CardSet; holds: boolean } | null = null;
  for (const [holder, hand] of hands.entries()) {
    const dealt = deal[holder] ?? NO_CARDS;
    for (const set of hand.oneOf) {
      const cards = without(set, hand.lacks);
      if (hasAny(dealt, set) || (broken && sizeOf(broken.cards) <= sizeOf(cards))) continue;
      broken = { hand, cards, holds: true };
    }
    if (hand.notAll.includes(dealt))
      broken ??= { hand, cards: without(dealt, hand.has), holds: false };
  }
  if (!broken) return deal;

  const [tried, failed] = broken.holds ? (['has', 'lacks'] as const) : (['lacks', 'has'] as const);
  const { hand } = broken;
  for (const card of numbersIn(broken.cards)) {
    hand[tried] = withCard(hand[tried], card);
    const found = findDeal(hands);
    if (found) return found;
    hand[tried] = withoutCard(hand[tried], card);
    hand[failed] = withCard(hand[failed], card);
  }
  return null;
}

/** Matches the unplaced cards to the empty places, by augmenting paths. */
function fillPlaces(hands: readonly Hand[]): CardSet[] | null {
  const places: { holder: number; accepts: CardSet }[] = [];
  hands.forEach((hand, holder) => {
    const open = without(DECK, union(hand.has, hand.lacks));
    if (hand.envelope) {
      for (const kind of KINDS) {
        if (!hasAny(hand.has, kind)) places.push({ holder, accepts: intersection(kind, open) });
      }
    } else {
      for (let n = sizeOf(hand.has); n < hand.size; n++) places.push({ holder, accepts: open });
    }
  });

  const placeOf = new Array<number>(DECK_SIZE).fill(-1);
  let free = DECK;
  let tried = NO_CARDS;
  function fill(place: number): boolean {
    const accepts = places[place]?.accepts ?? NO_CARDS;
    if (hasAny(free, accepts)) {
      const card = lowest(intersection(accepts, free));
      free = withoutCard(free, card);
      placeOf[card] = place;
      return true;
    }
    while (!hasAll(tried, accepts)) {
      const card = lowest(without(accepts, tried));
      tried = withCard(tried, card);
      if (!fill(placeOf[card] ?? 0)) continue;
      placeOf[card] = place;
      return true;
    }
    return false;
  }
  for (let place = 0; place < places.length; place++) {
    tried = NO_CARDS;
    if (!fill(place)) return null;
  }

  const deal = hands.map((hand) => hand.has);
  placeOf.forEach((place, card) => {
    const holder = place < 0 ? undefined : places[place]?.holder;
    if (holder !== undefined) deal[holder] = withCard(deal[holder] ?? NO_CARDS, card);
  });
  return deal;
}
