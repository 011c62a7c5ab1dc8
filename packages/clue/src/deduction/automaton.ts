import { DECK_SIZE, KINDS, kindOf, sizeOf, type CardSet } from './card-sets';
import type { Hand } from './constraints';

export const DEAD = 0;
const DONE = 1;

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
  const taken = order.reduce((set, card) => set & ~(1 << card), hand.has);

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
    const place = hand.envelope ? need & (1 << KINDS.indexOf(kindOf(card))) : Math.min(need, 1);
    const mayTake = place !== 0 && (hand.lacks & (1 << card)) === 0;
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
        const named = (cards & (1 << (order[level] ?? 0))) !== 0;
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

  let start = fill(0, hand.envelope ? 0b111 : hand.size - sizeOf(taken));
  for (const set of hand.oneOf) if ((set & hand.has) === 0) start = forbid(start, set, false);
  for (const set of hand.notAll) if ((set & hand.lacks) === 0) start = forbid(start, set, true);
  return { start, skip, take };
}
