// Cells beside a board's six objects in its row, where no header says what is what.
import { OBJECTS_ON_A_BOARD } from '../../boards';
import type { Jotting } from '../notes';
import { keyOf } from '../row';
import { counts, numberIn } from './counting';
import { isCaseNoGuide, isFigure, isSentence, standingOutFrom } from './looks';
import { most } from './reading';
import { LEVEL, NUMBERED_BOARD } from './vocabulary';

type Texts = readonly string[];

const BOARD_NUMBER = /^(?:(?:no?\.?|[bc]) ?)?[#№]?\p{Nd}+(?:[.,]0+)?[.:)]?$/iu;

function isBoardNumber(text: string): boolean {
  const rest = text.replace(NUMBERED_BOARD, '');
  return BOARD_NUMBER.test(text) || (rest !== text && /^[.:)]?$/.test(rest));
}

/** Each row without the cells that are not objects. Rows of one cell are left as they are. */
export function withoutSideCells(rows: readonly Texts[], jottings: Jotting[]): Texts[] {
  const wide = rows.filter((row) => row.length >= OBJECTS_ON_A_BOARD - 1);
  const isNumbered =
    wide.some((row) => row.length > OBJECTS_ON_A_BOARD && isBoardNumber(row[0] ?? '')) ||
    (wide.every(([first = '', second = ''], index) => {
      return isBoardNumber(first) && numberIn(first) === index + 1 && !isFigure(second);
    }) &&
      wide.length > 0);
  const unnumbered = rows.map((row) => {
    const [first = '', ...rest] = row;
    const isName = row.length > OBJECTS_ON_A_BOARD && /[:：][*_]*$/u.test(first);
    if (rest.length === 0 || !(isName || (isNumbered && isBoardNumber(first)))) return row;
    jottings.push(['labels', first]);
    return rest;
  });

  const bare = withoutLevels(withoutLevels(unnumbered, 0, jottings), -1, jottings);
  const aside = sideColumns(bare.filter((row) => row.length >= OBJECTS_ON_A_BOARD));
  return bare.map((row) => {
    if (row.length < OBJECTS_ON_A_BOARD) return row;
    for (const at of aside) jottings.push([at === 0 ? 'labels' : 'cells', row[at] ?? '']);
    return row.filter((_, at) => !aside.includes(at));
  });
}

/** If one row has "easy" beside its six, it is no object at that end of a shorter row either. */
function withoutLevels(rows: readonly Texts[], end: 0 | -1, jottings: Jotting[]): readonly Texts[] {
  const hasLevel = (row: Texts): boolean =>
    row.length >= OBJECTS_ON_A_BOARD && LEVEL.test(row.at(end) ?? '');
  if (!rows.some((row) => row.length > OBJECTS_ON_A_BOARD && hasLevel(row))) return rows;
  return rows.map((row) => {
    if (!hasLevel(row)) return row;
    jottings.push(['cells', row.at(end) ?? '']);
    return row.toSpliced(end, 1);
  });
}

/** Where every row is too wide by as much, the columns that are unlike the rest, if that leaves six. */
function sideColumns(rows: readonly Texts[]): readonly number[] {
  const width = rows[0]?.length ?? 0;
  const isTable = rows.length > 1 && most(rows, (row) => row.length === width);
  if (!isTable || width <= OBJECTS_ON_A_BOARD || width >= 2 * OBJECTS_ON_A_BOARD) return [];
  const full = rows.filter((row) => row.length === width);
  const standsOut = standingOutFrom(full.flatMap((row) => row.slice(1)));
  const places = Array.from({ length: width }, (_, at) => at);
  const odd = places.filter((at) => {
    const column = full.map((row) => row[at] ?? '');
    const repeatsAnObject = full.every((row) => row.indexOf(row[at] ?? '') < at);
    const isEdge = at === 0 || at === width - 1;
    return (
      column.every(isFigure) ||
      counts(column) ||
      repeatsAnObject ||
      most(column, isSentence) ||
      (isEdge && column.every((text) => standsOut(text) && !/[:：]./u.test(text))) ||
      (isEdge && new Set(column.map(keyOf)).size <= column.length / 2)
    );
  });
  if (width - odd.length === OBJECTS_ON_A_BOARD) return odd;
  return width === OBJECTS_ON_A_BOARD + 1 && odd.length === 0 && isCaseNoGuide(full.flat())
    ? [0]
    : [];
}
