import { badClue, fitsIn, type Refusal } from '@parlour/engine';

export const CLUE_LENGTH = 80;

export function whyTooLong(text: string): Refusal | null {
  if (fitsIn(text, CLUE_LENGTH)) return null;
  const message = `A clue has at most ${CLUE_LENGTH} characters.`;
  return badClue('clue-too-long', message, { most: CLUE_LENGTH });
}
