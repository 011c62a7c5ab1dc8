import { DECK_SIZE } from '../deck';
import { hasAny, hasCard, kindOf, KINDS, sizeOf, withoutCard, type CardSet } from './card-sets';
import type { Hand } from './constraints';

export const DEAD = 0;
const DONE = 1;
const EVERY_KIND = 2 ** KINDS.length - 1;

/**
 * The smallest automaton that is offered the cards in turn and accepts just the ways to complete
 * one hand. A state stands for the places left and the "one of three" facts still unmet.
 */
export interface Automaton {
  readonly start: number;
  /** By state: the next state if the card goes elsewhere, and if it goes to this hand. */
  readonly skip: readonly number[];
  readonly take: readonly number[];
}

/** `order` lists the cards to be offered. The hand's other known cards are taken already. */
export function automatonOf(hand: Hand, order: readonly number[]): Automaton {
  const skip = [DEAD, DEAD];
  const take = [DEAD, DEAD];
  const known = new Map<number, number>();
  const taken = order.reduce(withoutCard, hand.has);

  function state(skipped: number, took: number): number {
    if (skipped === DEAD && took === DEAD) return DEAD;
    // Cantor's pairing keeps the usual keys small integers, which a Map finds fastest.
    const key = ((skipped + took) * (skipped + took + 1)) / 2 + took;
    let found = known.get(key);
    if (found === undefined) {
      found = skip.length;
      skip.push(skipped);
      take.push(took);
      known.set(key, found);
    }
    return found;
  }

  /** `need` counts a player's empty places; for the envelope it has a bit for each kind. */
  const filled = new Array<number>((DECK_SIZE + 1) * order.length).fill(-1);
  function fill(level: number, need: number): number {
    const card = order[level];
    if (card === undefined) return need === 0 ? DONE : DEAD;
    const key = level * (DECK_SIZE + 1) + need;
    const before = filled[key] ?? -1;
    if (before >= 0) return before;
    // eslint-disable-next-line no-bitwise -- these bits are kinds, not cards
    const place = hand.envelope ? need & (1 << KINDS.indexOf(kindOf(card))) : Math.min(need, 1);
    const mayTake = place !== 0 && !hasCard(hand.lacks, card);
    return (filled[key] = state(
      fill(level + 1, need),
      mayTake ? fill(level + 1, need - place) : DEAD,
    ));
  }

  /** Removes the hands that have all of `cards` if `held`, or else those that have none. */
  function forbid(from: number, cards: CardSet, held: boolean): number {
    const done = new Map<number, number>();
    function visit(at: number, level: number): number {
      if (at === DEAD || at === DONE) return DEAD;
      let result = done.get(at);
      if (result === undefined) {
        const named = hasCard(cards, order[level] ?? 0);
        const skipped = skip[at] ?? DEAD;
        const took = take[at] ?? DEAD;
        result = state(
          named && held ? skipped : visit(skipped, level + 1),
          named && !held ? took : visit(took, level + 1),
        );
        done.set(at, result);
      }
      return result;
    }
    return visit(from, 0);
  }

  let start = fill(0, hand.envelope ? EVERY_KIND : hand.size - sizeOf(taken));
  for (const set of hand.oneOf) if (!hasAny(hand.has, set)) start = forbid(start, set, false);
  for (const set of hand.notAll) if (!hasAny(hand.lacks, set)) start = forbid(start, set, true);
  return { start, skip, take };
}
