import { fitsIn } from '@parlour/engine';
import { OBJECTS_ON_A_BOARD } from '../../boards';
import type { Jotting } from '../notes';
import { CELL_ERROR, keyOf, OBJECT_LENGTH, textsOf, type Offer, type Row } from '../row';
import { standingOutFrom } from './looks';
import { bareObjects } from './punctuation';
import { most, type Reading } from './reading';
import { withoutAnd } from './separators';
import { LIST_TITLE, PLURAL_TITLE } from './vocabulary';

/** Fewer are one board that was miscounted. */
export const FEWEST_WORDS = 2 * OBJECTS_ON_A_BOARD;

/** Every cell, in order, six to a board. */
export function wordList(rows: readonly Row[]): Reading {
  const jottings: Jotting[] = [];
  const title = titleOf(rows);
  if (title !== null) jottings.push(['remarks', title]);
  const listed = rows.slice(title === null ? 0 : 1);
  const lines = listed.flatMap(({ line, cells }) => cells.map(() => line));
  const words = bareObjects(withoutAnd(listed.flatMap(textsOf)), jottings);
  const isFit = (word: string): boolean => fitsIn(word, OBJECT_LENGTH) && !CELL_ERROR.test(word);
  // Where most cannot be objects it is no list of them, and the first is refused.
  const isList = most(words, isFit);

  const seen = new Set<string>();
  const offers: (Offer & { objects: string[] })[] = [];
  for (const [index, word] of words.entries()) {
    if (isList && !isFit(word)) jottings.push(['unfit', word]);
    else if (seen.has(keyOf(word))) jottings.push(['repeats', word]);
    else {
      if (seen.size % OBJECTS_ON_A_BOARD === 0)
        offers.push({ line: lines[index] ?? 0, objects: [] });
      offers.at(-1)?.objects.push(word);
      seen.add(keyOf(word));
    }
  }
  if (offers.length > 1 && seen.size % OBJECTS_ON_A_BOARD !== 0) {
    for (const word of offers.pop()?.objects ?? []) jottings.push(['remainder', word]);
  }
  jottings.push(['word-list', offers[0]?.objects[0] ?? '']);
  return { offers, jottings, isLoose: true };
}

/** A first line is a word like the others, unless it says what they are or is the odd one out. */
function titleOf([first, ...rest]: readonly Row[]): string | null {
  if (first?.cells.length !== 1) return null;
  const [text = ''] = textsOf(first);
  const words = rest.flatMap(textsOf);
  if (words.length < FEWEST_WORDS) return null;
  const isOdd = standingOutFrom(words)(text);
  const isAlone = isOdd && !words.some(standingOutFrom(words));
  const isTitle =
    LIST_TITLE.test(text) ||
    (first.role === 'bold' && rest[0]?.role !== 'bold') ||
    (rest[0]?.cells.length ?? 0) > 1 ||
    (isOdd && PLURAL_TITLE.test(text)) ||
    (isAlone && words.length % OBJECTS_ON_A_BOARD === 0);
  return isTitle ? text : null;
}
