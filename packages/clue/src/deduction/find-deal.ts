import { DECK, DECK_SIZE, KINDS, lowest, sizeOf, type CardSet } from './card-sets';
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
    const dealt = deal[holder] ?? 0;
    for (const set of hand.oneOf) {
      const cards = set & ~hand.lacks;
      if ((set & dealt) !== 0 || (broken && sizeOf(broken.cards) <= sizeOf(cards))) continue;
      broken = { hand, cards, holds: true };
    }
    if (hand.notAll.includes(dealt)) broken ??= { hand, cards: dealt & ~hand.has, holds: false };
  }
  if (!broken) return deal;

  const [tried, failed] = broken.holds ? (['has', 'lacks'] as const) : (['lacks', 'has'] as const);
  for (let left = broken.cards; left !== 0; left &= left - 1) {
    const card = left & -left;
    broken.hand[tried] |= card;
    const found = findDeal(hands);
    if (found) return found;
    broken.hand[tried] ^= card;
    broken.hand[failed] |= card;
  }
  return null;
}

/** Matches the unplaced cards to the empty places, by augmenting paths. */
function fillPlaces(hands: readonly Hand[]): CardSet[] | null {
  const places: { holder: number; accepts: CardSet }[] = [];
  hands.forEach((hand, holder) => {
    const open = DECK & ~hand.has & ~hand.lacks;
    if (hand.envelope) {
      for (const kind of KINDS)
        if (!(kind & hand.has)) places.push({ holder, accepts: kind & open });
    } else {
      for (let n = sizeOf(hand.has); n < hand.size; n++) places.push({ holder, accepts: open });
    }
  });

  const placeOf = new Array<number>(DECK_SIZE).fill(-1);
  let free = DECK;
  let tried = 0;
  function fill(place: number): boolean {
    const accepts = places[place]?.accepts ?? 0;
    if ((accepts & free) !== 0) {
      const card = lowest(accepts & free);
      free ^= 1 << card;
      placeOf[card] = place;
      return true;
    }
    while ((accepts & ~tried) !== 0) {
      const card = lowest(accepts & ~tried);
      tried |= 1 << card;
      if (!fill(placeOf[card] ?? 0)) continue;
      placeOf[card] = place;
      return true;
    }
    return false;
  }
  for (let place = 0; place < places.length; place++) {
    tried = 0;
    if (!fill(place)) return null;
  }

  const deal = hands.map((hand) => hand.has);
  placeOf.forEach((place, card) => {
    const holder = place < 0 ? undefined : places[place]?.holder;
    if (holder !== undefined) deal[holder] = (deal[holder] ?? 0) | (1 << card);
  });
  return deal;
}
