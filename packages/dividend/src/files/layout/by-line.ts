import { OBJECTS_ON_A_BOARD } from '../../boards';
import type { Jotting } from '../notes';
import { noDelimiter } from '../problem';
import { firstText, type Entry } from './entries';
import { headingTests, sureHeadings, usual, type Test } from './headings';
import { bareObjects } from './punctuation';
import { isAboutSix, isSix, most, runsOf, type Reading } from './reading';
import { withoutAnd } from './separators';
import { FEWEST_WORDS, wordList } from './word-list';

type Runs = readonly (readonly Entry[])[];

/**
 * One object to a line. Each idea of which lines are headings is tried with each idea of what parts
 * boards, the plainest first, until all come out as six. If none does, it is a plain list of words.
 */
export function byLine(entries: readonly Entry[]): Reading {
  const tries = headingTests(entries).flatMap((isHeading) => cuts(entries, isHeading));
  const whole = tries.find((runs) => runs.length > 0 && runs.every(isSix));
  if (whole) return readingOf(whole, entries);
  refuseUnparted(entries);

  const isHeading = sureHeadings(entries);
  const words = entries.filter((entry) => !isHeading(entry));
  const sureTries = cuts(entries, isHeading);
  const miscounted = tries.find(isOneOut) ?? sureTries.find(looksMiscounted);
  const runs = miscounted ?? sureTries[0] ?? [];
  const isForgottenGap = runs.every((run) => run.length % OBJECTS_ON_A_BOARD === 0);
  if (words.length < FEWEST_WORDS || (miscounted && !isForgottenGap))
    return readingOf(runs, entries);

  const list = wordList(words);
  return { ...list, jottings: [...list.jottings, ...remarksBeside([words], entries)] };
}

function looksMiscounted(runs: Runs): boolean {
  const isHalf = runs.filter(isSix).length >= runs.length / 2;
  return runs.length > 1 && (isHalf || most(runs, isAboutSix));
}

function isOneOut(runs: Runs): boolean {
  return runs.length > 1 && runs.every(isAboutSix) && runs.filter(isSix).length >= runs.length / 2;
}

/** The objects in runs, by each of the things that people part boards with. */
function cuts(entries: readonly Entry[], isHeading: Test): Runs[] {
  let [gap, isHeaded] = [0, false];
  const objects = entries.flatMap((entry) => {
    gap = Math.max(gap, entry.gap);
    if (isHeading(entry)) {
      isHeaded = true;
      return [];
    }
    const object = { entry, gap, isHeaded };
    [gap, isHeaded] = [0, false];
    return [object];
  });
  // Some editors put an empty line after every paragraph.
  const spacing = usual(entries, (entry) => entry.gap) ?? 0;
  const partings: ((object: (typeof objects)[number]) => boolean)[] = [
    (object) => object.gap > spacing || object.isHeaded,
    (object) => object.gap > spacing,
    (object) => object.isHeaded,
    (object) => object.entry.count === 1,
  ];
  const ways = partings.map((parts) =>
    runsOf(objects, parts).map((run) => run.map(({ entry }) => entry)),
  );
  return [...ways, withStrayGapsClosed(ways[0] ?? [])];
}

/** Two runs together that make one board. */
function withStrayGapsClosed(runs: Runs): Runs {
  const closed: (readonly Entry[])[] = [];
  for (const run of runs) {
    const before = closed.at(-1) ?? [];
    const isRest = before.length > 0 && before.length + run.length === OBJECTS_ON_A_BOARD;
    if (isRest) closed[closed.length - 1] = [...before, ...run];
    else closed.push(run);
  }
  return closed;
}

function refuseUnparted(entries: readonly Entry[]): void {
  const plain = entries.filter(({ role }) => role !== 'comment');
  const long = plain.filter((entry) => firstText(entry).split(' ').length >= OBJECTS_ON_A_BOARD);
  if (long[0] && long.length > plain.length / 2)
    throw noDelimiter(long[0].line, firstText(long[0]));
}

/** Two lines of three words are more likely a grid than two objects, but not surely enough to read. */
function refuseGrid(run: readonly Entry[]): void {
  const isHalf = (text: string): boolean => text.split(' ').length === OBJECTS_ON_A_BOARD / 2;
  const [first] = run;
  if (first && run.length === 2 && run.map(firstText).every(isHalf)) {
    throw noDelimiter(first.line, firstText(first));
  }
}

function remarksBeside(runs: Runs, entries: readonly Entry[]): Jotting[] {
  const objects = new Set(runs.flat());
  return entries
    .filter((entry) => !objects.has(entry))
    .map((entry) => ['remarks', firstText(entry)]);
}

function readingOf(runs: Runs, entries: readonly Entry[]): Reading {
  refuseUnparted(runs.flat());
  runs.forEach(refuseGrid);
  const jottings = remarksBeside(runs, entries);
  for (const [first, ...rest] of runs) {
    const gaps = rest.filter(({ gap }) => gap > 0);
    if (first && gaps.length === 1) jottings.push(['joined', firstText(first)]);
  }
  const offers = runs.map((run) => ({
    line: run[0]?.line ?? 0,
    objects: bareObjects(withoutAnd(run.map(firstText)), jottings),
  }));
  return { offers, jottings };
}
