// Which lines of a list are not objects.
import { firstText, type Entry } from './entries';
import { HEADING_LOOKS, isFigure, isSentence, standingOutFrom } from './looks';
import { groupsOf, isAboutSix, isSix, most, runsOf } from './reading';
import { LIST_TITLE, NUMBERED_BOARD } from './vocabulary';

export type Test = (entry: Entry) => boolean;

function isMarkedAsHeading(entry: Entry): boolean {
  return entry.role === 'comment' || /[:：][*_]*$|^(?:board|tablero) ?\d/iu.test(firstText(entry));
}

/** The value that most entries have, if there is one. */
export function usual<Value>(
  entries: readonly Entry[],
  valueOf: (entry: Entry) => Value,
): Value | undefined {
  const groups = [...groupsOf(entries, valueOf)];
  return groups.find(([, same]) => same.length > entries.length / 2)?.[0];
}

function unusual<Value>(entries: readonly Entry[], valueOf: (entry: Entry) => Value): Test {
  const value = usual(entries, valueOf);
  return (entry) => value !== undefined && valueOf(entry) !== value;
}

/** What is no object even in a list of any length. */
export function sureHeadings(entries: readonly Entry[]): Test {
  const blocks = runsOf(entries, ({ gap }) => gap > 0);
  const areLoneLinesRare = blocks.flat().length > 2 * blocks.length;
  const lone = new Set(areLoneLinesRare ? blocks.filter((block) => block.length === 1).flat() : []);
  const isBulleted = most(entries, ({ marker }) => marker !== '');
  const isNumbered = (entry: Entry): boolean => NUMBERED_BOARD.test(firstText(entry));
  const areNumberedRare = !most(entries, isNumbered);
  const areHashesRare = !most(entries, (entry) => firstText(entry).startsWith('#'));
  const standsOut = standingOutFrom(entries.map(firstText));
  const isLongList = entries.length > 10 * blocks.length;
  const tops = groupHeadings(blocks, standsOut);
  return (entry) => {
    const text = firstText(entry);
    // A word by itself at the end, or in a long list's last section, is a word.
    const mayBeWord = entry === entries.at(-1) || (isLongList && entry !== entries[0]);
    return (
      isMarkedAsHeading(entry) ||
      isSentence(text) ||
      tops.has(entry) ||
      (isBulleted && entry.marker === '') ||
      (areNumberedRare && isNumbered(entry)) ||
      (areHashesRare && /^#\p{L}/u.test(text)) ||
      (lone.has(entry) && (!mayBeWord || standsOut(text)))
    );
  };
}

/** The first lines of groups, if all stand out. In groups of six a phone may have put the capitals. */
function groupHeadings(
  blocks: readonly (readonly Entry[])[],
  standsOut: (text: string) => boolean,
): Set<Entry> {
  const groups = blocks.filter((block) => block.length > 1);
  const tops = groups.flatMap((group) => group.slice(0, 1));
  const areHeadings =
    groups.length > 1 &&
    groups.filter(isSix).length < groups.length / 2 &&
    tops.map(firstText).every(standsOut);
  return new Set(areHeadings ? tops : []);
}

/** Each idea of what a heading is, the plainest first. */
export function headingTests(entries: readonly Entry[]): Test[] {
  const isSure = sureHeadings(entries);
  const rest = entries.filter((entry) => !isSure(entry));
  const looks: Test[] = [
    unusual(rest, ({ marker }) => marker),
    unusual(rest, ({ indent }) => indent),
    unusual(rest, ({ role }) => role === 'bold'),
    seventhLines(rest),
    ...HEADING_LOOKS.map((look) => unusual(rest, (entry) => look(firstText(entry)))),
  ];
  const orSure =
    (test: Test): Test =>
    (entry) =>
      isSure(entry) || test(entry);
  const isTitle: Test = (entry) => entry === entries[0] && (entries[1]?.gap ?? 0) > 0;
  return [
    isMarkedAsHeading,
    (entry) => isMarkedAsHeading(entry) || isTitle(entry),
    isSure,
    ...looks.map(orSure).filter((test) => isFromTheTop(test, entries)),
  ];
}

/** With no empty line above it, an odd line is a heading only if the first board has one too. */
function isFromTheTop(isHeading: Test, entries: readonly Entry[]): boolean {
  const [first] = entries;
  return !first || isHeading(first) || entries.every((entry) => entry.gap > 0 || !isHeading(entry));
}

/** A seventh line might be a seventh object, so it is a heading if it looks like one, or all have one. */
function seventhLines(entries: readonly Entry[]): Test {
  const blocks = runsOf(entries, ({ gap }) => gap > 0);
  const allHaveOne = blocks.length > 1 && blocks.every((block) => isSix(block.slice(1)));
  const isUsual = most(blocks, (block) => isSix(block.slice(1)));
  const headings = new Set(
    blocks.flatMap(([first, ...rest]) => {
      if (!first || !(isSix(rest) || (isUsual && isAboutSix(rest)))) return [];
      const text = firstText(first);
      const looksLikeOne =
        LIST_TITLE.test(text) ||
        isFigure(text) ||
        /^#/.test(text) ||
        standingOutFrom(rest.map(firstText))(text);
      return allHaveOne || looksLikeOne ? [first] : [];
    }),
  );
  return (entry) => headings.has(entry);
}
