import { fitsIn } from '@parlour/engine';
import { OBJECTS_ON_A_BOARD, type Board } from '../boards';
import { decode, startsWith } from './decode';
import { offersIn, type Offer } from './layout';
import { badFile, badLine, tooLarge, Unreadable, type BoardsProblem } from './problem';
import { MOST_BOARDS, tooManyBoards, type Row } from './row';
import { textRows } from './text-rows';
import { workbookSheets } from './workbook';

export { MOST_BOARDS };
export const MOST_BYTES = 256 * 1024;
const OBJECT_LENGTH = 40;

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

/** All the boards of a CSV, text or xlsx file, or the first thing that is wrong with it. */
export async function readBoards(
  bytes: Uint8Array,
): Promise<{ boards: Board[] } | { problem: BoardsProblem }> {
  try {
    return { boards: boardsIn(bytes) };
  } catch (error) {
    if (error instanceof Unreadable) return { problem: error.problem };
    return { problem: notAWorkbook().problem };
  }
}

function boardsIn(bytes: Uint8Array): Board[] {
  if (bytes.length > MOST_BYTES) {
    const most = MOST_BYTES / 1024;
    throw tooLarge('boards-too-large', `A boards file can be at most ${most} KB.`, { most });
  }
  if (startsWith(bytes, OLD_OFFICE)) throw notAWorkbook();
  const sheets = startsWith(bytes, ZIP) ? workbookSheets(bytes) : [textRows(decode(bytes))];
  const offers = withoutRemarks(sheets).flatMap(offersIn);
  if (offers.length === 0) throw badFile('boards-none', 'There are no boards in this file.');
  if (offers.length > MOST_BOARDS) throw tooManyBoards();
  // Ids are by place, with a letter so that none is a built-in board's.
  return offers.map((offer, index) => ({ id: `C${index + 1}`, objects: objectsOf(offer) }));
}

/** Beside a sheet that has boards, one with nothing near a board's size holds only remarks. */
function withoutRemarks(sheets: readonly Row[][]): readonly Row[][] {
  if (sheets.length === 1) return sheets;
  const withBoards = sheets.filter((rows) => {
    try {
      return offersIn(rows).some(({ objects }) => objects.length >= OBJECTS_ON_A_BOARD - 1);
    } catch {
      return false;
    }
  });
  return withBoards.length > 0 ? withBoards : sheets;
}

function objectsOf({ line, objects }: Offer): readonly string[] {
  const found = objects.length;
  if (found !== OBJECTS_ON_A_BOARD) {
    const cause = `a board needs six objects, and this has ${found}.`;
    throw badLine(line, 'boards-not-six', cause, { found });
  }
  const seen = new Set<string>();
  for (const object of objects) {
    if (!fitsIn(object, OBJECT_LENGTH)) {
      const cause = `an object has at most ${OBJECT_LENGTH} characters.`;
      throw badLine(line, 'boards-object-too-long', cause, { most: OBJECT_LENGTH });
    }
    const name = object.normalize('NFKC').toLowerCase();
    if (seen.has(name)) {
      const cause = `“${object}” is there twice, and a board needs six different objects.`;
      throw badLine(line, 'boards-repeated', cause, { object });
    }
    seen.add(name);
  }
  return objects;
}

function notAWorkbook(): Unreadable {
  const message = 'This file is damaged, locked or of another kind. Save it as .xlsx or CSV.';
  return badFile('boards-damaged', message);
}
