import {
  DECK,
  hasAny,
  hasSeveral,
  intersection,
  isEmpty,
  KINDS,
  NO_CARDS,
  sizeOf,
  union,
  without,
  type CardSet,
} from './card-sets';
import type { Hand } from './constraints';

/** The steps that a person takes with a pencil. They are sound, and miss what needs cases. */
export type Rule =
  /** Another holder has the card. */
  | 'held-elsewhere'
  /** They showed one of three, and cannot have the other two. */
  | 'only-one-to-show'
  /** Every other holder lacks the card. */
  | 'nowhere-else'
  /** All of the hand is known. */
  | 'hand-full'
  /** Only as many cards as they hold are not ruled out. */
  | 'hand-needs-rest'
  /** The envelope has another card of this kind. */
  | 'kind-taken'
  /** The envelope lacks every other card of this kind. */
  | 'last-of-kind'
  /** The envelope has the other two cards of a wrong accusation. */
  | 'accusation-was-wrong';

export interface Inference {
  readonly rule: Rule;
  readonly holder: number;
  readonly cards: CardSet;
  readonly holds: boolean;
  /** The suggestion, accusation or kind that the rule looked at. */
  readonly among: CardSet;
}

/** Enters in the hands all that the rules give. False if they come upon a contradiction. */
export function applySimpleRules(hands: Hand[], listen?: (step: Inference) => void): boolean {
  let changed = true;
  let possible = true;

  function enter(rule: Rule, hand: Hand, holds: boolean, all: CardSet, among = DECK): void {
    const cards = without(all, holds ? hand.has : hand.lacks);
    if (isEmpty(cards)) return;
    if (holds) hand.has = union(hand.has, cards);
    else hand.lacks = union(hand.lacks, cards);
    changed = true;
    listen?.({ rule, holder: hands.indexOf(hand), cards, holds, among });
  }

  function compareWithOthers(hand: Hand): void {
    let held = NO_CARDS;
    let lacked = DECK;
    for (const other of hands) {
      if (other === hand) continue;
      held = union(held, other.has);
      lacked = intersection(lacked, other.lacks);
    }
    enter('held-elsewhere', hand, false, held);
    enter('nowhere-else', hand, true, lacked);
  }

  /** The hand takes exactly `size` of `among`. */
  function count(hand: Hand, among: CardSet, size: number, full: Rule, short: Rule): void {
    const least = sizeOf(intersection(among, hand.has));
    const most = sizeOf(without(among, hand.lacks));
    if (least > size || most < size) possible = false;
    else if (least === size) enter(full, hand, false, without(among, hand.has), among);
    else if (most === size) enter(short, hand, true, without(among, hand.lacks), among);
  }

  function readAnswers(hand: Hand): void {
    for (const set of hand.oneOf) {
      const left = without(set, hand.lacks);
      if (isEmpty(left)) possible = false;
      else if (!hasSeveral(left)) enter('only-one-to-show', hand, true, left, set);
    }
    for (const set of hand.notAll) {
      const left = without(set, hand.has);
      if (isEmpty(left)) possible = false;
      else if (!hasSeveral(left)) enter('accusation-was-wrong', hand, false, left, set);
    }
  }

  while (changed && possible) {
    changed = false;
    hands.forEach(compareWithOthers);
    for (const hand of hands) {
      readAnswers(hand);
      if (!hand.envelope) count(hand, DECK, hand.size, 'hand-full', 'hand-needs-rest');
      else for (const kind of KINDS) count(hand, kind, 1, 'kind-taken', 'last-of-kind');
      if (hasAny(hand.has, hand.lacks)) possible = false;
    }
  }
  return possible;
}
