import { OBJECTS_ON_A_BOARD } from '../../boards';
import type { Jotting } from '../notes';
import { keyOf, quoteOf, textsOf } from '../row';
import { byLine } from './by-line';
import { numberIn } from './counting';
import type { Entry } from './entries';
import { isFigure, isSentence, standingOutFrom } from './looks';
import { bareObjects } from './punctuation';
import { groupsOf, isAboutSix, isSix, most, type Reading } from './reading';
import { BOARD_WORD, LIST_TITLE } from './vocabulary';
import { FEWEST_WORDS } from './word-list';

/** With more, a row is a board that is short. */
const MOST_COLUMNS = OBJECTS_ON_A_BOARD - 2;

/** One object to a row, beside its board's name, its number, or anything else about it. */
export function byKey(entries: readonly Entry[]): Reading | null {
  const start = entries.findIndex(({ cells, role }) => cells.length > 1 && role !== 'comment');
  const table = entries.slice(start).filter(({ role }) => role !== 'comment');
  const columns = [...new Set(table.flatMap(({ cells }) => cells.map(({ column }) => column)))];
  const [first, ...rest] = table;
  if (!first || start < 0 || columns.length > MOST_COLUMNS) return null;

  const isPairs = columns.length === 2 && isVocabulary(table);
  const isHeader =
    textsOf(first).some((text) => LIST_TITLE.test(text)) ||
    isAbove(first, rest) ||
    (isPairs && textsOf(first).every(standingOutFrom(rest.flatMap(textsOf))));
  const rows = isHeader ? rest : table;
  const named = first.cells.find(
    ({ text }) => LIST_TITLE.test(text) && !BOARD_WORD.test(text) && !/^name$/i.test(text),
  );
  const varied = columns.filter((column) => holdsObjects(rows, column));
  const column = named?.column ?? (varied.length === 1 || isPairs ? varied[0] : undefined);
  if (column === undefined || rows.length < OBJECTS_ON_A_BOARD) return null;

  const objects = rows.filter((row) => textAt(row, column) !== '');
  const kept = new Set([...objects, ...(isHeader ? [first] : [])]);
  const jottings = entries
    .filter((entry) => !kept.has(entry))
    .map((entry): Jotting => ['remarks', quoteOf(entry)]);
  if (isHeader) jottings.push(['header', quoteOf(first)]);

  const others = columns.filter((other) => other !== column);
  const boards = others.map((key) => grouped(objects, key)).find(isKeyed);
  for (const { cells } of objects) {
    for (const cell of cells)
      if (cell.column !== column && !boards?.has(cell.text)) jottings.push(['cells', cell.text]);
  }
  if (!boards) {
    const list = byLine(objects.map((row) => onlyAt(row, column)));
    return { ...list, jottings: [...jottings, ...list.jottings], isLoose: true };
  }
  const offers = [...boards].map(([key, same]) => {
    jottings.push(['by-key', key]);
    const texts = same.map((row) => textAt(row, column));
    return { line: same[0]?.line ?? 0, objects: bareObjects(texts, jottings) };
  });
  return { offers, jottings };
}

/** Words beside their meanings. With gaps, or fewer rows, the two columns may be boards. */
function isVocabulary(rows: readonly Entry[]): boolean {
  const isPair = ({ cells, gap }: Entry, at: number): boolean =>
    cells.length === 2 && (at === 0 || gap === 0);
  return rows.length >= FEWEST_WORDS && rows.every(isPair);
}

function textAt({ cells }: Entry, column: number): string {
  return cells.find((cell) => cell.column === column)?.text ?? '';
}

function onlyAt(row: Entry, column: number): Entry {
  const [left] = row.cells;
  const count = left && isFigure(left.text) ? numberIn(left.text) : row.count;
  return { ...row, count, indent: 0, cells: [{ column, text: textAt(row, column) }] };
}

/** A header has a word above figures, or a key that no other row has above keys that repeat. */
function isAbove(first: Entry, rows: readonly Entry[]): boolean {
  return first.cells.some(({ column, text }) => {
    const below = rows.map((row) => textAt(row, column));
    const repeats = !below.includes('') && new Set(below).size <= below.length / 3;
    return (!isFigure(text) && below.every(isFigure)) || (repeats && !below.includes(text));
  });
}

function holdsObjects(rows: readonly Entry[], column: number): boolean {
  const texts = rows.map((row) => textAt(row, column));
  const words = texts.filter((text) => text !== '' && !isFigure(text) && !isSentence(text));
  return new Set(words.map(keyOf)).size > rows.length / 2;
}

/** A key holds until the next, since merged cells and tired typists give it only once. */
function grouped(rows: readonly Entry[], column: number): Map<string, Entry[]> {
  let key = '';
  return groupsOf(rows, (row) => (key = textAt(row, column) || key));
}

function isKeyed(groups: ReadonlyMap<string, readonly Entry[]>): boolean {
  const sizes = [...groups.values()];
  return sizes.some(isSix) && most(sizes, isAboutSix);
}
