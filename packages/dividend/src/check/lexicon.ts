import type { HintWords } from './hint-words';
import { dropAccents, fold } from './letters';

export type WordSet = ReadonlySet<string>;

export interface WordLists {
  /** Articles, possessives and prepositions: what may stand before a one-word clue. */
  readonly leadIns: WordSet;
  /** Words that lead in only with a joiner after them: "in front of", "al lado de". */
  readonly sides: WordSet;
  /** What makes one name of two words: "salle de bain". */
  readonly joiners: WordSet;
  /** Lead-ins, pronouns, conjunctions and the like, which say nothing about an object. */
  readonly smallWords: WordSet;
  /** The words of under four letters that compounds are made of. Others are there by chance. */
  readonly shortParts: WordSet;
  /** Suffixes that are long enough to be taken for a part of a compound. */
  readonly endings: WordSet;
  readonly looks: WordSet;
  readonly body: WordSet;
  readonly places: WordSet;
  readonly uses: WordSet;
  /** Pairs, with a space between, in which a word of those four lists means something else. */
  readonly setPhrases: WordSet;
  /** Words of those lists that only say which kind when a word follows: "hair salon". */
  readonly modifiers?: WordSet;
}

/** All that the check knows of a language. Words go in and come out folded. */
export interface Lexicon extends WordLists {
  readonly hints: readonly HintWords[];
  /** At most two. A wrong one could refuse an honest clue, so a doubtful one is left out. */
  readonly plurals: (word: string) => string[];
  /** Two words are related when they have one of these in common. */
  readonly stems: (word: string) => string[];
  /** Other accepted spellings. */
  readonly respell?: (word: string) => string[];
  /** Letters that only look like a plain one with an accent. */
  readonly ownLetters?: string;
  /** Accented letters that stand for plain ones in a whole word, but not within a longer one. */
  readonly umlauts?: string;
  readonly rhymesWith?: (name: string, word: string, rhymes: WordSet) => boolean;
}

/** "A" and "y" are words, while the "l" of "l'eau" is a letter when it stands alone. */
export function isOneLetterWord(letter: string, smallWords: WordSet): boolean {
  return smallWords.has(letter) && /^[aeiouy]$/.test(dropAccents(letter));
}

function wordsIn(list: string): string[] {
  return fold(list).split(/\s+/).filter(Boolean);
}

/** People leave accents off, so the set has each word without them too. "Una" is not "uña". */
export function wordSet(list: string, plurals?: Lexicon['plurals']): WordSet {
  const words = wordsIn(list).flatMap((word) => [word, ...(plurals?.(word) ?? [])]);
  return new Set([...words, ...words.filter((word) => !word.includes('ñ')).map(dropAccents)]);
}

/** From a list with commas between its phrases. */
export function phraseSet(list: string): WordSet {
  const phrases = list.split(',').map((phrase) => wordsIn(phrase).join(' '));
  return new Set([...phrases, ...phrases.map(dropAccents)]);
}
