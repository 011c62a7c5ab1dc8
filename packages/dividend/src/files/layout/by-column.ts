import type { Jotting } from '../notes';
import { quoteOf, textsOf, type Cell, type Offer } from '../row';
import { counts } from './counting';
import { firstText, type Entry } from './entries';
import { labelsIn, namedLabels } from './header';
import { isCapitalised, isCaseNoGuide, isFigure, standingOutFrom } from './looks';
import { bareObjects } from './punctuation';
import { groupsOf, isAboutSix, isSix, most, runsOf, type Reading } from './reading';
import { BOARD_WORD, CARD, NUMBERED_BOARD, OBJECT_LABEL } from './vocabulary';

/** Rows whose columns may be boards. */
interface Band {
  readonly head: Entry | null;
  readonly rows: readonly Entry[];
  /** What numbers the rows, down the left. */
  readonly side: readonly Cell[];
  readonly columns: readonly (readonly Cell[])[];
  readonly aside: readonly Cell[];
}

/** A board to a column, where the top row or the left column says so. */
export function byNamedColumn(entries: readonly Entry[]): Reading | null {
  return byColumn(entries, isNamed);
}

/** The same where nothing says so, but the columns are six long and the rows are nowhere near. */
export function byBareColumn(entries: readonly Entry[]): Reading | null {
  const reading = byColumn(entries, ({ head, columns }) => {
    const texts = head ? textsOf(head) : [];
    const mayBeNames = head && namedLabels(head).length === 0 && isCaseNoGuide(texts);
    const isRowLike = isSix(columns) || (isAboutSix(columns) && !counts(texts) && !mayBeNames);
    return columns.length > 1 && columns.every(isSix) && !isRowLike;
  });
  return reading && { ...reading, isLoose: true };
}

function byColumn(entries: readonly Entry[], fits: (band: Band) => boolean): Reading | null {
  const isRemark = ({ cells, role }: Entry): boolean => cells.length === 1 || role === 'comment';
  const top = entries.findIndex(namesBoards);
  const table = entries.filter((entry, index) => index >= top && !isRemark(entry));
  const inTable = new Set(table);
  const afterRemark = new Set(entries.filter((_, at) => !inTable.has(entries[at - 1] as Entry)));
  const partings = [
    namesBoards,
    (entry: Entry) => namesBoards(entry) || entry.gap > 0 || afterRemark.has(entry),
  ];
  const ways = partings.map((parts) => runsOf(table, parts).map(bandOf));
  const fitting = ways.filter((bands) => bands.length > 0 && bands.every(fits));
  const bands =
    fitting.find((way) => way.every(({ columns }) => columns.every(isSix))) ?? fitting[0];
  if (!bands) return null;

  const jottings = entries
    .filter((entry) => !inTable.has(entry))
    .map((entry): Jotting => ['remarks', quoteOf(entry)]);
  return { offers: bands.flatMap((band) => offersOf(band, jottings)), jottings };
}

function withoutEmphasis(text: string): string {
  return text.replace(/^[*_]+|[*_:]{1,3}$/g, '');
}

/** "Board 1, Board 2…", or "Board, 1, 2…". */
function namesBoards(entry: Entry): boolean {
  const texts = textsOf(entry).map(withoutEmphasis);
  const [corner = '', ...rest] = texts;
  const numbered = texts.filter((text) => NUMBERED_BOARD.test(text));
  if (numbered.length > 1 && numbered.length >= texts.length / 2) return true;
  if (texts.length > 1 && texts.every((text) => BOARD_WORD.test(text)) && counts(texts))
    return true;
  return BOARD_WORD.test(corner) && !isSix(rest) && rest.every(isFigure) && counts(rest);
}

function bandOf(run: readonly Entry[]): Band {
  const [first] = run;
  const head = first && (namesBoards(first) || isSix(run.slice(1))) ? first : null;
  const rows = run.slice(head ? 1 : 0);
  const all = [
    ...groupsOf(
      rows.flatMap(({ cells }) => cells),
      ({ column }) => column,
    ),
  ];
  const [left = [], ...others] = all
    .sort(([one], [other]) => one - other)
    .map(([, cells]) => cells);
  const isSide = isSix(left) && counts(textsOf({ cells: left }));
  const columns = isSide ? others : [left, ...others];
  // Beside numbered boards, a column that is called something else, or nothing, holds remarks.
  const numbered = new Set(
    head?.cells
      .filter(({ text }) => NUMBERED_BOARD.test(withoutEmphasis(text)))
      .map(({ column }) => column),
  );
  const isBoard = (cells: readonly Cell[]): boolean =>
    numbered.size < 2 || numbered.has(cells[0]?.column ?? -1);
  return {
    head,
    rows,
    side: isSide ? left : [],
    columns: columns.filter(isBoard),
    aside: columns.filter((cells) => !isBoard(cells)).flat(),
  };
}

function isNamed({ head, rows, side, columns }: Band): boolean {
  if (rows.length === 0) return false;
  if (side.length > 0 && side.every(({ text }) => OBJECT_LABEL.test(withoutEmphasis(text))))
    return true;
  if (!head) return false;
  // Six cards may as well be the six objects of each row.
  if (namesBoards(head)) return !(isSix(columns) && textsOf(head).some((text) => CARD.test(text)));
  if (namedLabels(head).length > 0 || labelsIn(head, rows[0]).length > 0) return false;
  if (columns.length < 2 || !columns.every(isSix) || side.some(({ text }) => !isFigure(text)))
    return false;

  const below = columns.flat().map(({ text }) => text);
  const standsOut = standingOutFrom(below);
  // Names down the left, or figures, make it a table of something else.
  if (
    rows.every(
      (row) => side.length === 0 && isCapitalised(firstText(row)) && standsOut(firstText(row)),
    )
  )
    return false;
  if (columns.some((cells) => most(cells, ({ text }) => isFigure(text)))) return false;
  const isBold = head.role === 'bold' && rows.every(({ role }) => role !== 'bold');
  return (
    head.cells.length >= columns.length &&
    (isBold || textsOf(head).every((text) => standsOut(text) && !isFigure(text)))
  );
}

function offersOf({ head, rows, side, columns, aside }: Band, jottings: Jotting[]): Offer[] {
  const names = new Map(head?.cells.map(({ column, text }) => [column, text]));
  if (head) jottings.push(['header', quoteOf(head)]);
  for (const { text } of [...side, ...aside]) jottings.push(['cells', text]);
  const line = (head ?? rows[0])?.line ?? 0;
  return columns.map((cells) => {
    const objects = bareObjects(textsOf({ cells }), jottings);
    const column = names.get(cells[0]?.column ?? 0) ?? objects[0] ?? '';
    jottings.push(['by-column', column]);
    return { line, objects, column };
  });
}
