import families from '../data/rhymes.json';
import { wordsOfTarget } from './check/name';
import type { Language } from './languages';

/** A family lists its shortest words first, and its long tail is surnames. */
const MOST_RHYMES = 300;
const MOST_REMEMBERED = 2000;
const SHORTEST_PART = 3;

/** Views are cut after every move, and must not search the table each time. */
const remembered = new Map<string, string>();

/** English words that rhyme with the end of the target, with spaces between. */
export function rhymesOf(target: string, language: Language = 'en'): string {
  if (language !== 'en') return '';
  let rhymes = remembered.get(target);
  if (rhymes === undefined) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    rhymes = lookUp(wordsOfTarget(target).at(-1) ?? '');
    remembered.set(target, rhymes);
  }
  return rhymes;
}

function lookUp(word: string): string {
  let found = familiesOf(word);
  // The dictionary lacks compounds such as "deckchair", which rhyme as their last part does.
  for (let cut = SHORTEST_PART + 1; !found.length && word.length - cut > SHORTEST_PART; cut++) {
    if (familiesOf(word.slice(0, cut)).length > 0) found = familiesOf(word.slice(cut));
  }
  const rhymes = new Set(found.flatMap((family) => family.slice(0, MOST_RHYMES)));
  rhymes.delete(word);
  return [...rhymes].join(' ');
}

function familiesOf(word: string): string[][] {
  return families
    .filter((family) => family.includes(word) && ` ${family} `.includes(` ${word} `))
    .map((family) => family.split(' '));
}
