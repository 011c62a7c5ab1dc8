import { cleanText } from '@parlour/engine';
import { tooLarge, type Unreadable } from './problem';

export const MOST_BOARDS = 500;
/** Enough for the most boards at one object a line, each under a heading. */
export const MOST_ROWS = MOST_BOARDS * 8;

export interface Cell {
  readonly column: number;
  readonly text: string;
}

/** A line of a file or a row of a sheet. Empty cells and empty rows are left out. */
export interface Row {
  readonly line: number;
  readonly cells: readonly Cell[];
}

/** Far more than an object can have. Normalising a tower of accents takes quadratic time. */
const LONGEST_CELL = 400;

export function cellText(text: string): string {
  return cleanText(text.replace(/\s+/g, ' ').slice(0, LONGEST_CELL));
}

export function tooManyBoards(): Unreadable {
  const message = `A file can hold at most ${MOST_BOARDS} boards.`;
  return tooLarge('boards-too-many', message, { most: MOST_BOARDS });
}
