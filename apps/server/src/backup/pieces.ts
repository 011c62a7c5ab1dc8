import { createReadStream } from 'node:fs';

const PIECE_LENGTH = 2 ** 19;
/** Far more than any one entry, snapshot or game. */
const LONGEST_PIECE = 2 ** 25;

/** What lies between two rows of each list. No string can hold it, as its quotes would be escaped. */
const SEAMS = { games: '},{"number":', entries: '},{"seq":' };

/** A line of a backup, or some of a long one. */
export interface Piece {
  readonly line: number;
  /** As it is in the file. */
  readonly text: string;
  /** The same, made whole JSON by opening and closing the lists that were cut. */
  readonly json: string;
  readonly first: boolean;
  readonly last: boolean;
}

function lastSeam(text: string): { list: string; at: number } | undefined {
  return Object.entries(SEAMS)
    .map(([list, seam]) => ({ list, at: text.lastIndexOf(seam) }))
    .find(({ at }) => at >= 0);
}

/** Reads a backup in little memory, however long one room's line is. */
export async function* piecesOf(file: string): AsyncGenerator<Piece> {
  let line = 1;
  let opening = '';
  let pending = '';
  const piece = (text: string, json: string, last: boolean): Piece => {
    return { line, text, json: opening + json, first: opening === '', last };
  };

  for await (const chunk of createReadStream(file, { encoding: 'utf8', highWaterMark: 2 ** 18 })) {
    const lines = (pending + (chunk as string).replaceAll('\r', '')).split('\n');
    pending = lines.pop() ?? '';
    for (const text of lines) {
      yield piece(text, text, true);
      [line, opening] = [line + 1, ''];
    }
    const seam = pending.length > PIECE_LENGTH ? lastSeam(pending) : undefined;
    if (seam) {
      const text = pending.slice(0, seam.at + '},'.length);
      yield piece(text, `${text.slice(0, -1)}]}`, false);
      [opening, pending] = [`{"${seam.list}":[`, pending.slice(text.length)];
    }
    if (pending.length > LONGEST_PIECE) break;
  }
  if (pending !== '') yield piece(pending, pending, true);
}
