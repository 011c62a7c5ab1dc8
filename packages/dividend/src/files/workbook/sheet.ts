import type { Jotting } from '../notes';
import { CELL_ERROR, cellText, MOST_ROWS, quoteOf, tooManyBoards, withLinesParted } from '../row';
import type { Cell, Row } from '../row';
import { isGeneral, PLAIN, shownNumber, type Style } from './styles';
import { isOn, walk, type Attributes } from './xml';

/** What the cells of all sheets refer to. */
export interface Book {
  readonly strings: readonly string[];
  readonly styles: readonly Style[];
  readonly countsFrom1904: boolean;
  /** Told of each cell's text, since one shared string can stand in any number of cells. */
  count(text: string): void;
  /** Told before a number is put in a pattern, which is slow. */
  countFormatted(): void;
}

const LAST_COLUMN = 16_384;

/** The rows of a sheet as a spreadsheet shows them. */
export function sheetRows(xml: string, book: Book, jottings: Jotting[]): Row[] {
  const rows: Row[] = [];
  const hiddenColumns = new Uint8Array(LAST_COLUMN + 1);
  let lastDescribed = 0;
  let cells: Cell[] = [];
  let cell: Attributes = {};
  let [line, column, lastShown, hiddenSince] = [0, 0, 0, 0];
  let [isHidden, isBold] = [false, true];

  function endCell(value: string): void {
    const style = book.styles[Number(cell.s)] ?? PLAIN;
    const text = shownText(value, cell.t, style, book);
    if (text === '') return;
    book.count(text);
    if (hiddenColumns[column]) return void jottings.push(['hidden', text]);
    cells.push({ column, text });
    isBold &&= style.isBold;
  }

  function endRow(): void {
    if (isHidden) {
      hiddenSince++;
      if (cells.length > 0) jottings.push(['hidden', quoteOf({ cells })]);
    } else if (cells[0]) {
      const gap = Math.max(0, line - lastShown - hiddenSince - 1);
      const row: Row = { line, cells, gap, indent: cells[0].column };
      if (rows.push(isBold ? { ...row, role: 'bold' } : row) > MOST_ROWS) throw tooManyBoards();
      [lastShown, hiddenSince] = [line, 0];
    }
    cells = [];
  }

  walk(xml, {
    open(tag, attributes) {
      const { r, hidden, min, max } = attributes;
      if (tag === 'col' && isOn(hidden)) {
        // Ranges come in order and never overlap, so no column is marked twice.
        const first = Math.max(Number(min) || 0, lastDescribed + 1);
        lastDescribed = Math.max(Number(max) || 0, lastDescribed);
        hiddenColumns.fill(1, first, lastDescribed + 1);
      }
      if (tag === 'row') {
        [line, column, cells] = [Number(r) || line + 1, 0, []];
        [isHidden, isBold] = [isOn(hidden), true];
      }
      if (tag === 'c') [column, cell] = [columnOf(r) ?? column + 1, attributes];
    },
    close(tag, value) {
      if (tag === 'c' && value !== '') endCell(value);
      if (tag === 'row') endRow();
    },
  });
  return rows;
}

function shownText(value: string, type: string | undefined, style: Style, book: Book): string {
  if (type === 's') return book.strings[Number(value)] ?? '';
  if (type === 'b') return isOn(value) ? 'TRUE' : 'FALSE';
  if (type === 'e') return CELL_ERROR.test(value) ? value : '#N/A';
  if (type === undefined || type === 'n') {
    if (!isGeneral(style)) book.countFormatted();
    return cellText(shownNumber(value, style, book.countsFrom1904));
  }
  return unescaped(value);
}

function columnOf(address = ''): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(address)?.[0];
  if (!letters) return undefined;
  return [...letters].reduce((column, letter) => column * 26 + parseInt(letter, 36) - 9, 0);
}

/** A workbook writes a control character as `_x000D_`. */
export function unescaped(text: string): string {
  const character = (_: string, code: string): string => String.fromCharCode(parseInt(code, 16));
  return cellText(withLinesParted(text.replace(/_x([0-9a-f]{4})_/gi, character)));
}
