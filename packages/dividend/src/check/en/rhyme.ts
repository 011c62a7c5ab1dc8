import pluralize from 'pluralize';
import type { WordSet } from '../lexicon';
import { EVERYDAY } from './words';

/** What follows the first consonants of a word that has at least two sounded vowels. */
const RIME = /^[^aeiouy]*([aeiouy]+[^aeiouy]+(?!e[sd]?$)[aeiouy][a-z]*)$/;

/** By the dictionary's `rhymes`, or by spelling, since the dictionary lacks "crumpet". */
export function rhymesWith(name: string, word: string, rhymes: WordSet): boolean {
  if (EVERYDAY.has(word)) return false;
  const rime = RIME.exec(name)?.[1];
  return rhymes.has(word) || (!!rime && RIME.exec(pluralize.singular(word))?.[1] === rime);
}
