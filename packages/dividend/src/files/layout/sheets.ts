import type { Jotting } from '../notes';
import { Unreadable } from '../problem';
import { CELL_ERROR, MOST_BOARDS, tooManyBoards, type Row } from '../row';
import { byLoneLine } from './by-spaces';
import { readLayout } from './layout';
import { isAboutSix, isWhole, most, type Reading } from './reading';

/** The most boards, each with a hundred columns of remarks. It bounds the time that layouts take. */
const MOST_CELLS = MOST_BOARDS * 100;

export interface Sheet {
  readonly name: string;
  readonly rows: readonly Row[];
}

/** The boards of every sheet. Beside a sheet that has boards, one that hardly does holds only remarks. */
export function readSheets(all: readonly Sheet[]): Reading {
  const cells = all.flatMap(({ rows }) => rows).reduce((sum, row) => sum + row.cells.length, 0);
  if (cells > MOST_CELLS) throw tooManyBoards();
  const sheets = all.filter(({ rows }) => rows.length > 0);
  const readings = sheets.map(({ rows }) =>
    sheets.length === 1 ? (byLoneLine(rows) ?? readLayout(rows)) : attempt(rows),
  );
  const ranks = readings.map(rankOf);
  const best = ranks.reduce((one, other) => Math.max(one, other), 0);
  const kept = sheets.flatMap(({ rows }, at) =>
    ranks[at] === best ? [readings[at] ?? readLayout(rows)] : [],
  );
  const leftOut = sheets
    .filter((_, at) => ranks[at] !== best)
    .map(({ name }): Jotting => ['sheets', name]);
  return {
    offers: kept.flatMap(({ offers }) => offers),
    jottings: [...kept.flatMap(({ jottings }) => jottings), ...leftOut],
  };
}

function attempt(rows: readonly Row[]): Reading | null {
  try {
    return readLayout(rows);
  } catch (error) {
    if (error instanceof Unreadable) return null;
    throw error;
  }
}

/** 2 if it is laid out as boards, right or wrong; 1 if boards can be made of it; else 0. */
function rankOf(reading: Reading | null): number {
  if (!reading) return 0;
  const { offers, isLoose } = reading;
  if (isLoose) return Number(isWhole(reading));
  // A sheet of sums can have a column of about six cells too.
  const isSums = most(offers, ({ objects }) => objects.some((text) => CELL_ERROR.test(text)));
  if (!offers.some(({ objects }) => isAboutSix(objects))) return 0;
  return isSums ? 1 : 2;
}
