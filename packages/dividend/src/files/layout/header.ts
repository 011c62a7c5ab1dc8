import { OBJECTS_ON_A_BOARD } from '../../boards';
import type { Jotting } from '../notes';
import { keyOf, quoteOf, textsOf, type Cell, type Row } from '../row';
import { countsInDigits, countsInWords, numberIn } from './counting';
import type { Entry } from './entries';
import { isFigure } from './looks';
import { isSix, most } from './reading';
import { OBJECT_LABEL } from './vocabulary';

/** A header that lacks a column or two is still a header, and its rows are then found short. */
const FEWEST_LABELS = OBJECTS_ON_A_BOARD - 2;
/** Labels begin within so many columns of the left. */
const MOST_COLUMNS_BEFORE = 8;

function plain({ text }: Cell): string {
  return text.replace(/^[*_]+|[*_:]{1,3}$/g, '');
}

/** The cells that say "object" in some language, in the order of their numbers. */
export function namedLabels({ cells }: Row): readonly Cell[] {
  const known = cells.filter((cell) => OBJECT_LABEL.test(plain(cell)));
  if (known.length < FEWEST_LABELS) return [];
  return known.sort((one, other) => (numberIn(one.text) ?? 0) - (numberIn(other.text) ?? 0));
}

/** Six cells side by side that pass a test, which the next one would fail. */
function sixThat(hold: (texts: readonly string[]) => boolean, { cells }: Row): readonly Cell[] {
  for (let at = 0; at <= MOST_COLUMNS_BEFORE; at++) {
    const six = cells.slice(at, at + OBJECTS_ON_A_BOARD);
    const seven = cells.slice(at, at + OBJECTS_ON_A_BOARD + 1);
    if (isSix(six) && hold(six.map(plain)) && (isSix(seven) || !hold(seven.map(plain)))) return six;
  }
  return [];
}

/** "Target, Decoy 1, Decoy 2…". */
function isTargetAndDecoys(row: Row): boolean {
  const [, ...decoys] = textsOf(row);
  return isSix(row.cells) && !decoys.some(isFigure) && countsInDigits(decoys);
}

/** The cells of `row` that label objects, if it is a header above `next`. */
export function labelsIn(row: Row, next: Row | undefined): readonly Cell[] {
  const isAlike = (labelsOf: (row: Row) => readonly Cell[]): boolean =>
    next !== undefined && quoteOf(next) !== quoteOf(row) && labelsOf(next).length > 0;
  const named = namedLabels(row);
  if (named.length > 0) return named;

  // Rows that all run "cup 1, cup 2…" are boards, the first one too.
  const numbered = (one: Row): readonly Cell[] =>
    isTargetAndDecoys(one) ? one.cells : sixThat(countsInDigits, one);
  if (numbered(row).length > 0) return isAlike(numbered) ? [] : numbered(row);

  // So are rows that are all single letters.
  if (!next || most(textsOf(next), (text) => /^[a-z]$/i.test(text))) return [];
  const spelt = (one: Row): readonly Cell[] => sixThat(countsInWords, one);
  if (spelt(row).length > 0) return isAlike(spelt) ? [] : spelt(row);
  return sixThat((texts) => new Set(texts.map(keyOf)).size === 1, row);
}

/** The entries without headers, nor the columns that a header gives to a number, a name or a remark. */
export function withoutHeaders(entries: readonly Entry[], jottings: Jotting[]): readonly Entry[] {
  const wide = entries.filter(
    (row) => row.cells.length >= OBJECTS_ON_A_BOARD || namedLabels(row).length > 0,
  );
  const [first] = wide;
  if (!first) return entries;
  const others = wide.filter((row) => quoteOf(row) !== quoteOf(first));
  const next =
    others[0] ??
    entries.find(
      ({ line, cells }) =>
        line > first.line && cells.length > 1 && quoteOf({ cells }) !== quoteOf(first),
    );
  const firstLabels = labelsIn(first, next);
  const top = firstLabels.length > 0 || standsOverNumbers(first, others) ? quoteOf(first) : null;

  let arrange = (entry: Entry): Entry => entry;
  return entries.flatMap((entry) => {
    const named = namedLabels(entry);
    if (quoteOf(entry) !== top && named.length === 0) {
      // Whatever is above the header is about the table, however many cells it has.
      return [top !== null && entry.line < first.line ? asComment(entry) : arrange(entry)];
    }
    jottings.push(['header', quoteOf(entry)]);
    const labels = named.length > 0 ? named : firstLabels;
    // Its word may be one for a board that we do not know.
    const isSquare = isSix(others) && named.length === 0 && labels.length > 0;
    if (isSquare) jottings.push(['by-row', labels[0]?.text ?? '']);
    if (labels.length > 0) arrange = arranger(entry, labels, jottings);
    return [];
  });
}

function asComment(entry: Entry): Entry {
  return entry.cells.length > 1 ? { ...entry, role: 'comment' } : entry;
}

/** In words that we do not know, a header still has no number where every row has one. */
function standsOverNumbers(row: Entry, others: readonly Entry[]): boolean {
  const isNumbered = ({ cells }: Entry): boolean => isFigure(cells[0]?.text ?? '');
  const isWider = (other: Entry): boolean => other.cells.length > OBJECTS_ON_A_BOARD;
  return (
    others.length > 0 &&
    isWider(row) &&
    !isNumbered(row) &&
    others.every((other) => isNumbered(other) && isWider(other))
  );
}

function arranger(
  header: Row,
  labels: readonly Cell[],
  jottings: Jotting[],
): (entry: Entry) => Entry {
  const places = new Map(labels.map(({ column }, place) => [column, place]));
  const aside = new Map(
    header.cells
      .filter(({ column }) => !places.has(column))
      .map(({ column, text }) => [column, text]),
  );
  const leftmost = labels.reduce((least, { column }) => Math.min(least, column), Infinity);
  const placeOf = ({ column }: Cell): number =>
    places.get(column) ?? (column < leftmost ? -1 : labels.length);

  return (entry) => {
    if (entry.cells.length === 1) return entry;
    const isFull = isSix(entry.cells.filter(({ column }) => places.has(column)));
    // Under an empty corner are the boards' names.
    const isAside = ({ column }: Cell): boolean =>
      aside.has(column) || (isFull && column < leftmost);
    for (const { column, text } of entry.cells.filter(isAside)) {
      jottings.push(['cells', aside.get(column) ?? text]);
    }
    const cells = entry.cells.filter((cell) => !isAside(cell));
    if (cells.length === 0) return asComment(entry);
    return {
      ...entry,
      isUnderHeader: true,
      cells: cells.sort((one, other) => placeOf(one) - placeOf(other)),
    };
  };
}
