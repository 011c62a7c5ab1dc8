import { CARDS, ROOMS, SUSPECTS, WEAPONS, type Card } from '../cards';
import { cardAt, FIRST_ROOM, FIRST_WEAPON, numberOf } from './numbering';

/** A set of cards, as one bit for each card's number. Only this module makes one or looks inside. */
export type CardSet = number & { readonly brand: 'CardSet' };

export const NO_CARDS = 0 as CardSet;
export const DECK: CardSet = setOf(CARDS);
const SUSPECT_SET: CardSet = setOf(SUSPECTS);
const WEAPON_SET: CardSet = setOf(WEAPONS);
export const ROOM_SET: CardSet = setOf(ROOMS);
export const KINDS: readonly CardSet[] = [SUSPECT_SET, WEAPON_SET, ROOM_SET];

export function setOf(cards: readonly Card[]): CardSet {
  return cards.reduce((set, card) => withCard(set, numberOf(card)), NO_CARDS);
}

export function kindOf(card: number): CardSet {
  if (card < FIRST_WEAPON) return SUSPECT_SET;
  return card < FIRST_ROOM ? WEAPON_SET : ROOM_SET;
}

/** Packed, for the millions of nodes that a deal graph can have. */
export function emptySets(length: number): Record<number, CardSet> {
  return new Int32Array(length) as Int32Array & Record<number, CardSet>;
}

export function withCard(set: CardSet, card: number): CardSet {
  return (set | (1 << card)) as CardSet;
}

export function withoutCard(set: CardSet, card: number): CardSet {
  return (set & ~(1 << card)) as CardSet;
}

export function union(one: CardSet, other: CardSet): CardSet {
  return (one | other) as CardSet;
}

export function intersection(one: CardSet, other: CardSet): CardSet {
  return (one & other) as CardSet;
}

export function without(set: CardSet, removed: CardSet): CardSet {
  return (set & ~removed) as CardSet;
}

export function hasCard(set: CardSet, card: number): boolean {
  return (set & (1 << card)) !== 0;
}

export function hasAny(set: CardSet, cards: CardSet): boolean {
  return (set & cards) !== 0;
}

export function hasAll(set: CardSet, cards: CardSet): boolean {
  return (cards & ~set) === 0;
}

export function isEmpty(set: CardSet): boolean {
  return set === 0;
}

export function hasSeveral(set: CardSet): boolean {
  return (set & (set - 1)) !== 0;
}

export function sizeOf(set: CardSet): number {
  let size = 0;
  for (let left: number = set; left !== 0; left &= left - 1) size++;
  return size;
}

/** The lowest card number in a set that is not empty. */
export function lowest(set: CardSet): number {
  return 31 - Math.clz32(set & -set);
}

export function numbersIn(set: CardSet): number[] {
  const numbers = [];
  for (let left = set; left !== 0; left = (left & (left - 1)) as CardSet) {
    numbers.push(lowest(left));
  }
  return numbers;
}

export function cardsIn(set: CardSet): Card[] {
  return numbersIn(set).map(cardAt);
}
