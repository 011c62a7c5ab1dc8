import { fitsIn } from '@parlour/engine';
import { startsWith } from '@parlour/engine/decode';
import { OBJECTS_ON_A_BOARD, type Board } from '../boards';
import { groupsOf, type Reading } from './layout/reading';
import { readSheets } from './layout/sheets';
import { inEnglish, sumUp, type Jotting } from './notes';
import { badFile, badLine, quoting, tooLarge, Unreadable, type BoardsProblem } from './problem';
import {
  CELL_ERROR,
  cellText,
  keyOf,
  MOST_BOARDS,
  OBJECT_LENGTH,
  tooManyBoards,
  type Offer,
} from './row';
import type { Note } from './terms';
import { encodingNamed } from './text/encoding-names';
import { fileText } from './text/file-text';
import { jsonReading } from './text/json';
import { textRows } from './text/text-rows';
import { workbookSheets } from './workbook/workbook';

export { MOST_BOARDS };
export const MOST_BYTES = 256 * 1024;

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

export interface BoardsRead {
  readonly boards: Board[];
  /** Whatever was guessed or left out, in English. */
  readonly notes: string[];
  /** The same, one for one, for a screen to put in its own language. */
  readonly noteDetails: Note[];
}

interface Options {
  /** Of a text file, in place of a guess. */
  readonly encoding?: string | undefined;
}

/** All the boards of a CSV, text or xlsx file, or the first thing that is wrong with it. */
export async function readBoards(
  bytes: Uint8Array,
  options: Options = {},
): Promise<BoardsRead | { problem: BoardsProblem }> {
  try {
    const jottings: Jotting[] = [];
    const reading = await readingOf(bytes, options, jottings);
    const boards = boardsOf(reading);
    const noteDetails = sumUp([...jottings, ...reading.jottings, ...repeatsAmong(boards)]);
    return { boards, notes: noteDetails.map(inEnglish), noteDetails };
  } catch (error) {
    if (error instanceof Unreadable) return { problem: error.problem };
    return { problem: notAWorkbook().problem };
  }
}

async function readingOf(
  bytes: Uint8Array,
  options: Options,
  jottings: Jotting[],
): Promise<Reading> {
  if (bytes.length > MOST_BYTES) {
    const most = MOST_BYTES / 1024;
    throw tooLarge('boards-too-large', `A boards file can be at most ${most} KB.`, { most });
  }
  const encoding = options.encoding ? encodingNamed(options.encoding) : null;
  if (startsWith(bytes, OLD_OFFICE)) throw notAWorkbook();
  if (startsWith(bytes, ZIP)) return readSheets(workbookSheets(bytes, jottings));
  const text = await fileText(bytes, encoding, jottings);
  return jsonReading(text) ?? readSheets([{ name: '', rows: textRows(text, jottings) }]);
}

function boardsOf({ offers }: Reading): Board[] {
  if (offers.length === 0) throw badFile('boards-none', 'There are no boards in this file.');
  if (offers.length > MOST_BOARDS) throw tooManyBoards();
  // Ids are by place, with a letter so that none is a built-in board's.
  return offers.map((offer, index) => ({ id: `C${index + 1}`, objects: objectsOf(offer) }));
}

/** A host may want a board dealt twice, so a repeat is only told. */
function repeatsAmong(boards: readonly Board[]): Jotting[] {
  const alike = groupsOf(boards, ({ objects }) => objects.map(keyOf).sort().join('\n'));
  return [...alike.values()].flatMap(([, again]): Jotting[] =>
    again ? [['twice', again.objects.join(', ')]] : [],
  );
}

function objectsOf({ line, objects: pieces, column }: Offer): readonly string[] {
  // A piece that was cut from a cell may have nothing to see, or begin with a direction mark.
  const objects = pieces.map(cellText).filter((object) => object !== '');
  const found = objects.length;
  const text = objects.join(', ');
  if (found !== OBJECTS_ON_A_BOARD && column !== undefined) {
    const cause = `a board needs six objects, and the column under “${column}” has ${found}.`;
    throw badLine(line, 'boards-column-not-six', cause, { column, found });
  }
  if (found !== OBJECTS_ON_A_BOARD) {
    const cause = `a board needs six objects, and this has ${found}.`;
    throw quoting(text, badLine(line, 'boards-not-six', cause, { found }));
  }
  const seen = new Set<string>();
  for (const object of objects) {
    if (CELL_ERROR.test(object)) {
      throw quoting(text, badLine(line, 'boards-cell-error', 'a cell shows an error.'));
    }
    if (!fitsIn(object, OBJECT_LENGTH)) {
      const cause = `an object has at most ${OBJECT_LENGTH} characters.`;
      throw quoting(
        object,
        badLine(line, 'boards-object-too-long', cause, { most: OBJECT_LENGTH }),
      );
    }
    if (seen.has(keyOf(object))) {
      const cause = `“${object}” is there twice, and a board needs six different objects.`;
      throw badLine(line, 'boards-repeated', cause, { object });
    }
    seen.add(keyOf(object));
  }
  return objects;
}

function notAWorkbook(): Unreadable {
  const message = 'This file is damaged, locked or of another kind. Save it as .xlsx or CSV.';
  return badFile('boards-damaged', message);
}
