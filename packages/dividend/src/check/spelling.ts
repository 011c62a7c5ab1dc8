import { dropAccents } from './letters';
import type { Lexicon } from './lexicon';
import type { Name } from './name';
import { runsOf, type Run, type Stretch } from './runs';

/** Letters of the clue that are a form of the name, once accents are set aside. */
interface Match extends Stretch {
  readonly typed: string;
  readonly form: string;
  /** Whether it is made of whole runs, and is not a part of a longer one. */
  readonly whole: boolean;
}

/** A shorter name, without its accents, is in too many words by chance. */
const SHORTEST_WITHIN = 4;
/** A shorter word with n for ñ is usually another word. */
const SHORTEST_WITHOUT_OWN_LETTERS = 5;

/** Where the clue certainly spells the target: it has the target's accents, and perhaps more. */
export function findTarget(clue: string, name: Name, lexicon: Lexicon): Stretch | null {
  const isCertain = (match: Match): boolean =>
    differences(match).every(
      ([typed, wanted]) =>
        dropAccents(typed) === wanted && !lettersApart(match, lexicon).includes(typed),
    );
  return matchesIn(clue, name).find(isCertain) ?? null;
}

/** Where the clue would spell the target, but for the target's own accents. */
export function findUnaccented(clue: string, name: Name, lexicon: Lexicon): Stretch | null {
  const isLikely = (match: Match): boolean => {
    const { typed, form, whole } = match;
    const apart = lettersApart(match, lexicon);
    const differing = differences(match);
    if (differing.length === 0 || differing.some(([letter]) => apart.includes(letter)))
      return false;
    if (differing.some(([, wanted]) => lexicon.ownLetters?.includes(wanted))) {
      return whole && form.length >= SHORTEST_WITHOUT_OWN_LETTERS;
    }
    if (!whole) return form.length >= SHORTEST_WITHIN;
    return form === name.letters || !lexicon.smallWords.has(typed);
  };
  return matchesIn(clue, name).find(isLikely) ?? null;
}

function lettersApart({ whole }: Match, { ownLetters = '', umlauts = '' }: Lexicon): string {
  return whole ? ownLetters : ownLetters + umlauts;
}

function differences({ typed, form }: Match): (readonly [typed: string, wanted: string])[] {
  return typed
    .split('')
    .map((letter, index) => [letter, form.charAt(index)] as const)
    .filter(([letter, wanted]) => letter !== wanted);
}

function matchesIn(clue: string, { letters, forms }: Name): Match[] {
  // A digit breaks a run, as punctuation does, unless the target itself is spelt with digits.
  const runs = runsOf(clue, { digits: /\p{N}/u.test(letters) });
  return forms.flatMap((form) => [
    ...runs.flatMap((run) => matchesWithin(run, form)),
    ...matchesAcross(runs, form),
  ]);
}

/** Half a letter spells nothing: there is no "Eis" in "weiß". */
function matchesWithin({ letters, plain, seams, start, end }: Run, form: string): Match[] {
  const wanted = dropAccents(form);
  const matches: Match[] = [];
  for (let at = plain.indexOf(wanted); at >= 0; at = plain.indexOf(wanted, at + 1)) {
    if (seams.includes(at) || seams.includes(at + form.length)) continue;
    const typed = letters.slice(at, at + form.length);
    matches.push({ start, end, typed, form, whole: typed === letters });
  }
  return matches;
}

function matchesAcross(runs: readonly Run[], form: string): Match[] {
  const wanted = dropAccents(form);
  return runs.flatMap(({ start }, first) => {
    let typed = '';
    for (const run of runs.slice(first, first + form.length)) {
      if (!wanted.startsWith(run.plain, typed.length)) break;
      typed += run.letters;
      if (typed.length === form.length) return [{ start, end: run.end, typed, form, whole: true }];
    }
    return [];
  });
}
