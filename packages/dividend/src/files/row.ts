import { cleanText } from '@parlour/engine';
import { OBJECTS_ON_A_BOARD } from '../boards';
import { tooLarge, type Unreadable } from './problem';

export const MOST_BOARDS = 500;
/** Enough for the most boards at one object a line, each under a heading and a comment or two. */
export const MOST_ROWS = MOST_BOARDS * 10;
export const OBJECT_LENGTH = 40;

export interface Cell {
  readonly column: number;
  readonly text: string;
}

/** A line of a file or a row of a sheet. Empty cells and empty rows are left out. */
export interface Row {
  readonly line: number;
  readonly cells: readonly Cell[];
  /** How many empty lines or dividers come right before it. */
  readonly gap: number;
  readonly indent: number;
  /** What the file's own syntax says that it is. */
  readonly role?: 'comment' | 'message' | 'bold';
}

/** What the file offers as one board, right or wrong. */
export interface Offer {
  readonly line: number;
  readonly objects: readonly string[];
  /** The top of its column, if it is one. */
  readonly column?: string;
}

/** As a workbook stores it, and as a CSV that was saved from one has it. */
export const CELL_ERROR = /^#(?:N\/A|REF!|NAME\?|VALUE!|DIV\/0!|NUM!|NULL!|SPILL!|CALC!|ERROR!)$/;

/** Far more than an object can have. Normalising a tower of accents takes quadratic time. */
const LONGEST_CELL = 400;
/** Chats and right-to-left editors put these around what is copied. */
const DIRECTION_MARKS = /^[\u200E\u200F\u061C ]+|[\u200E\u200F\u061C ]{1,4}$/g;

export function cellText(text: string): string {
  return cleanText(text.replace(/\s+/g, ' ').slice(0, LONGEST_CELL).replace(DIRECTION_MARKS, ''));
}

export function textsOf({ cells }: Pick<Row, 'cells'>): string[] {
  return cells.map(({ text }) => text);
}

/** The row as a note quotes it. */
export function quoteOf(row: Pick<Row, 'cells'>): string {
  return textsOf(row).join(', ');
}

/** Objects with the same key are the same object. */
export function keyOf(object: string): string {
  return object.normalize('NFKC').toLowerCase();
}

export function tooManyBoards(): Unreadable {
  const message = `A file can hold at most ${MOST_BOARDS} boards.`;
  return tooLarge('boards-too-many', message, { most: MOST_BOARDS });
}

/** A cell of six lines is a whole board. Any other line break in a cell is only a space. */
export function withLinesParted(text: string): string {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  return lines.length === OBJECTS_ON_A_BOARD ? lines.join(' | ') : text;
}
