import { patternsOf } from './hint-patterns';
import { dropAccents } from './letters';
import type { Lexicon } from './lexicon';
import type { Name } from './name';
import { runsOf, type Run, type Stretch } from './runs';

/** Words about the spelling. Those that have an honest reading too are not certain. */
export interface Hint extends Stretch {
  readonly certain: boolean;
}

const CLAUSE_BREAK = /[,;()!?]|\.\s|\s\p{Pd}\s/u;

export function hintFinder({ hints, smallWords }: Lexicon): (clue: string, name: Name) => Hint[] {
  const patterns = hints.flatMap(patternsOf).map(([source, judge]) => ({
    pattern: new RegExp(` (?:${source})(?= )`, 'gu'),
    judge,
  }));
  return (clue, { letters, words, initials }) => {
    const name = {
      letters: dropAccents(letters),
      words: words.map(dropAccents),
      initials: initials.map(dropAccents),
    };
    return clausesOf(clue).flatMap((runs) => {
      const line = ` ${runs.map(({ plain }) => plain).join(' ')} `;
      // `matchAll` copies its pattern first, which takes longer than the search.
      const present = patterns.filter(({ pattern }) => line.search(pattern) >= 0);
      return present.flatMap(({ pattern, judge }) =>
        Array.from(line.matchAll(pattern)).flatMap(({ 0: found, 1: caught = '', index }) => {
          const before = line.slice(0, index).trim();
          const after = line.slice(index + found.length).trim();
          const next = runs.length - wordsIn(after).length;
          const [first, last] = [runs[wordsIn(before).length], runs[next - 1]];
          const runsOn = /^['’´-]$/.test(runs[next]?.gap ?? '');
          const verdict = judge({ caught, before, after, runsOn, name, smallWords });
          if (!verdict || !first || !last) return [];
          return [{ start: first.start, end: last.end, certain: verdict === 'certain' }];
        }),
      );
    });
  };
}

function wordsIn(line: string): string[] {
  return line.split(' ').filter(Boolean);
}

function clausesOf(clue: string): Run[][] {
  const clauses: Run[][] = [];
  for (const run of runsOf(clue, { digits: true })) {
    if (clauses.length === 0 || CLAUSE_BREAK.test(run.gap)) clauses.push([]);
    clauses[clauses.length - 1]?.push(run);
  }
  return clauses;
}
