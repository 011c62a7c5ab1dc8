import { z } from 'zod';
import type { Reading } from '../layout/reading';
import { readSheets } from '../layout/sheets';
import { cellText, MOST_ROWS, tooManyBoards } from '../row';

const objects = z.array(z.union([z.string(), z.number()]).transform((one) => cellText(`${one}`)));
const board = z.union([objects, z.object({ objects }).transform((one) => one.objects)]);
const boards = z.union([z.array(board), z.record(z.string(), board).transform(Object.values)]);

/**
 * Boards as `parlour boards check` prints them, or as arrays of objects. They are taken as they
 * stand, so that what was read once reads the same again. A board's place serves as its line.
 */
export function jsonReading(text: string): Reading | null {
  const json = parsed(text);
  if (typeof json !== 'object' || json === null) return null;
  const inner: unknown = 'boards' in json ? json.boards : json;
  if (Object.keys(inner ?? {}).length > MOST_ROWS) throw tooManyBoards();

  const words = objects.safeParse(inner).data?.filter((word) => word !== '');
  if (words) {
    const cellsOf = words.map((word) => [{ column: 0, text: word }]);
    const rows = cellsOf.map((cells, index) => ({ line: index + 1, cells, gap: 0, indent: 0 }));
    return readSheets([{ name: '', rows }]);
  }
  const offers = boards.safeParse(inner).data?.map((one: string[], index) => ({
    line: index + 1,
    objects: one.filter((object) => object !== ''),
  }));
  return offers ? { offers, jottings: [] } : null;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^```[a-z]*$/gm, ''));
  } catch {
    return null;
  }
}
