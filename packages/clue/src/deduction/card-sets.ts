import { CARDS, type Card } from '../cards';

/** A set of cards, one bit for each in the order of `CARDS`. */
export type CardSet = number;

export const DECK_SIZE = 21;
export const DECK: CardSet = 2 ** DECK_SIZE - 1;
export const FIRST_WEAPON = 6;
export const FIRST_ROOM = 12;
export const SUSPECT_SET: CardSet = 2 ** FIRST_WEAPON - 1;
export const WEAPON_SET: CardSet = 2 ** FIRST_ROOM - 1 - SUSPECT_SET;
export const ROOM_SET: CardSet = DECK - WEAPON_SET - SUSPECT_SET;
export const KINDS: readonly CardSet[] = [SUSPECT_SET, WEAPON_SET, ROOM_SET];

/** 6 suspects × 6 weapons × 9 rooms. */
export const SOLUTIONS = 324;

export function numberOf(card: Card): number {
  return CARDS.indexOf(card);
}

export function cardAt(number: number): Card {
  const card = CARDS[number];
  if (!card) throw new RangeError(`There is no card number ${number}.`);
  return card;
}

export function setOf(cards: readonly Card[]): CardSet {
  return cards.reduce((set, card) => set | (1 << numberOf(card)), 0);
}

export function lowest(set: CardSet): number {
  return 31 - Math.clz32(set & -set);
}

export function numbersIn(set: CardSet): number[] {
  const numbers = [];
  for (let left = set; left !== 0; left &= left - 1) numbers.push(lowest(left));
  return numbers;
}

export function cardsIn(set: CardSet): Card[] {
  return numbersIn(set).map(cardAt);
}

export function sizeOf(set: CardSet): number {
  let size = 0;
  for (let left = set; left !== 0; left &= left - 1) size++;
  return size;
}

export function kindOf(card: number): CardSet {
  if (card < FIRST_WEAPON) return SUSPECT_SET;
  return card < FIRST_ROOM ? WEAPON_SET : ROOM_SET;
}

/** Takes the card numbers of a suspect, a weapon and a room, in any order. */
export function solutionNumber(one: number, two: number, three: number): number {
  const suspect = Math.min(one, two, three);
  const room = Math.max(one, two, three);
  const weapon = one + two + three - suspect - room;
  return (suspect * 6 + weapon - FIRST_WEAPON) * 9 + room - FIRST_ROOM;
}

/** The card numbers of a solution's suspect, weapon and room. */
export function solutionAt(number: number): [number, number, number] {
  return [
    Math.floor(number / 54),
    FIRST_WEAPON + (Math.floor(number / 9) % 6),
    FIRST_ROOM + (number % 9),
  ];
}
