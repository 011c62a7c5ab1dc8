import { CARDS, ROOMS, SUSPECTS, WEAPONS, type Card } from './cards';

export const CARDS_BY_KIND: readonly (readonly Card[])[] = [SUSPECTS, WEAPONS, ROOMS];

const KIND_SIZES: readonly number[] = CARDS_BY_KIND.map(({ length }) => length);

export const DECK_SIZE: number = CARDS.length;
export const LARGEST_KIND_SIZE: number = Math.max(...KIND_SIZES);

/** The envelope takes one card of each kind, and the rest are dealt. */
export const ENVELOPE_SIZE: number = KIND_SIZES.length;
export const CARDS_DEALT: number = DECK_SIZE - ENVELOPE_SIZE;

/** How many different envelopes there can be. */
export const SOLUTION_COUNT: number = KIND_SIZES.reduce((product, size) => product * size);
