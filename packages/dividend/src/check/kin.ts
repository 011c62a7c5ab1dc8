import { dropAccents } from './letters';
import type { Lexicon } from './lexicon';
import type { Name } from './name';

export type Kinship = 'word' | 'stem' | 'compound';

const SHORTEST_STEM = 3;
const SHORTEST_PART = 4;
const SHORTEST_REVERSAL = 5;
/** Cutting a word everywhere takes quadratic time, and no object's name has a longer one. */
const LONGEST_COMPOUND = 40;

/** How a word of a clue is related to the target's name, if it is. */
export function kinshipTo(name: Name, lexicon: Lexicon): (word: string) => Kinship | undefined {
  const { mainWords, words } = name;
  const formsOf = (word: string): string[] => [word, ...lexicon.plurals(word)];
  const isAmong = (some: readonly string[]): ((word: string) => boolean) => {
    const forms = new Set(some.flatMap(formsOf).flatMap((form) => [form, dropAccents(form)]));
    return (word) => forms.has(word) || formsOf(word).some((form) => some.includes(form));
  };
  const isWord = isAmong(words.length > 1 ? mainWords : []);
  // A short stem of one word among several points at little: "let" for "love letter".
  const shortest = words.length > 1 ? SHORTEST_STEM + 1 : SHORTEST_STEM;
  const isPart = isAmong(mainWords.flatMap((word) => partsOf(word, lexicon)));
  return (word) => {
    if (isWord(word)) return 'word';
    if (mainWords.some((one) => sharedStem(one, word, lexicon).length >= shortest)) return 'stem';
    return isPart(word) ? 'compound' : undefined;
  };
}

/** Short words are each other's reversal by chance: "top" and "pot". */
export function isReversalOf({ letters }: Name, word: string): boolean {
  return word.length >= SHORTEST_REVERSAL && [...word].reverse().join('') === letters;
}

function sharedStem(one: string, other: string, { stems }: Lexicon): string {
  const others = stems(other);
  return stems(one).find((stem) => others.includes(stem) && !byChance(stem, one, other)) ?? '';
}

/** Short words that differ in their last vowel alone are seldom related: "pala" and "palo". */
function byChance(stem: string, one: string, other: string): boolean {
  const [ending = '', another = ''] = [one, other].map((word) => word.slice(stem.length));
  const isVowel = (rest: string): boolean => /^[aeio]s?$/.test(rest);
  return (
    stem.length === SHORTEST_STEM &&
    [ending, another].every(isVowel) &&
    ending.charAt(0) !== another.charAt(0)
  );
}

/** Both sides of a cut must be able to be words: "candle" is not made of "can". */
function partsOf(word: string, { shortParts, endings }: Lexicon): string[] {
  if (word.length > LONGEST_COMPOUND) return [];
  const canBeWord = (part: string): boolean =>
    (part.length >= SHORTEST_PART && !endings.has(part)) ||
    shortParts.has(part) ||
    /\p{sc=Han}/u.test(part);
  return Array.from(word, (_, cut) => [word.slice(0, cut), word.slice(cut)])
    .filter((parts) => parts.every(canBeWord))
    .flat();
}
