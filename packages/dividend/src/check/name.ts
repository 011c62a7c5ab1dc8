import type { Lexicon } from './lexicon';
import { runsOf } from './runs';

/** The target, as the check reads it. All of it is folded. */
export interface Name {
  /** With nothing between the words. */
  readonly letters: string;
  readonly words: readonly string[];
  /** The words that say something: not the "of" in "deck of cards", nor the T in "T-shirt". */
  readonly mainWords: readonly string[];
  /** The name and its plurals, in each way that the language spells them. */
  readonly forms: readonly string[];
  readonly initials: readonly string[];
}

export function nameOf(target: string, lexicon: Lexicon): Name {
  const words = wordsOfTarget(target);
  const letters = runsOf(target, { digits: true })
    .map((run) => run.letters)
    .join('');
  const telling = words.filter((word) => !lexicon.smallWords.has(word));
  const forms = [letters, words.join(''), ...pluralsOf(words, lexicon)].flatMap((form) => [
    form,
    ...(lexicon.respell?.(form) ?? []),
  ]);
  return {
    letters,
    words,
    mainWords: words.length === 1 ? words : telling.filter((word) => !/^[a-z]$/.test(word)),
    forms: [...new Set(forms)].filter((form) => form !== ''),
    initials: [words, telling].map((some) => some.map((word) => word.charAt(0)).join('')),
  };
}

/** "Chef's" is "chef". */
export function wordsOfTarget(target: string): string[] {
  return runsOf(target, { digits: true })
    .filter(({ letters, gap }) => !(letters === 's' && /^['’]$/.test(gap)))
    .map(({ letters }) => letters);
}

/** The plural falls on the last word, on the first, or on all those before a joining word. */
function pluralsOf(words: readonly string[], { plurals, joiners }: Lexicon): string[] {
  const joiner = words.findIndex((word) => joiners.has(word));
  const withPlural = (from: number, to: number, choice: number): string =>
    words
      .map((word, index) => {
        const choices = index >= from && index < to ? plurals(word) : [];
        return choices[choice] ?? choices[0] ?? word;
      })
      .join('');
  return [0, 1].flatMap((choice) => [
    withPlural(words.length - 1, words.length, choice),
    withPlural(0, 1, choice),
    withPlural(0, joiner < 0 ? words.length : joiner, choice),
  ]);
}
