import { CARDS, ROOMS, SUSPECTS, WEAPONS, type Card } from '../cards';

export const FIRST_WEAPON: number = SUSPECTS.length;
export const FIRST_ROOM: number = FIRST_WEAPON + WEAPONS.length;

/** A card's number is its place in `CARDS`. */
export function numberOf(card: Card): number {
  return CARDS.indexOf(card);
}

export function cardAt(number: number): Card {
  const card = CARDS[number];
  if (!card) throw new RangeError(`There is no card number ${number}.`);
  return card;
}

/** Takes the card numbers of a suspect, a weapon and a room, in any order. */
export function solutionNumber(one: number, two: number, three: number): number {
  const suspect = Math.min(one, two, three);
  const room = Math.max(one, two, three);
  const weapon = one + two + three - suspect - room;
  return (suspect * WEAPONS.length + weapon - FIRST_WEAPON) * ROOMS.length + room - FIRST_ROOM;
}

/** The card numbers of a solution's suspect, weapon and room. */
export function solutionAt(number: number): [number, number, number] {
  const pair = Math.floor(number / ROOMS.length);
  return [
    Math.floor(pair / WEAPONS.length),
    FIRST_WEAPON + (pair % WEAPONS.length),
    FIRST_ROOM + (number % ROOMS.length),
  ];
}
