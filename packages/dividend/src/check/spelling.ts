import pluralize from 'pluralize';
import { runsOf, SMALL_WORDS, type Run } from './words';

/** The target's words, folded. "Chef's" is "chef", and "T-shirt" is one word. */
export function wordsOfTarget(target: string): string[] {
  return target
    .split(/[\s/]+/)
    .map((word) => lettersOf(word.replace(/['’]s$/i, '')))
    .filter((word) => word !== '');
}

export function lettersOf(text: string): string {
  return runsOf(text, { digits: true })
    .map(({ letters }) => letters)
    .join('');
}

/** The stretch of the clue that spells the target, as it was typed. */
export function findTarget(clue: string, target: string): string | null {
  const name = lettersOf(target);
  if (name === '') return null;
  const words = wordsOfTarget(target);
  const plural = words.slice(0, -1).join('') + pluralize.plural(words.at(-1) ?? name);
  const runs = runsFor(clue, target);
  const holder = runs.find(({ letters }) => letters.includes(name) || letters.includes(plural));
  return holder ? clue.slice(holder.start, holder.end) : findJoined(clue, runs, [name, plural]);
}

/** For a target of several words, the stretch of the clue that is one of them. */
export function findWordOfTarget(clue: string, target: string): string | null {
  const words = wordsOfTarget(target);
  if (words.length < 2) return null;
  const forms = words
    .filter((word) => !SMALL_WORDS.has(word))
    .flatMap((word) => [word, `${word}s`, pluralize.plural(word)]);
  return findJoined(clue, runsFor(clue, target), forms);
}

/** A digit breaks a run, as punctuation does, unless the target itself is spelt with digits. */
function runsFor(clue: string, target: string): Run[] {
  return runsOf(clue, { digits: /\p{N}/u.test(target) });
}

function findJoined(clue: string, runs: readonly Run[], forms: readonly string[]): string | null {
  for (const [index, first] of runs.entries()) {
    let joined = '';
    for (const last of runs.slice(index)) {
      joined += last.letters;
      if (forms.includes(joined)) return clue.slice(first.start, last.end);
      if (!forms.some((form) => form.startsWith(joined))) break;
    }
  }
  return null;
}
