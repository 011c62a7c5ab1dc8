import { strToU8 } from 'fflate';
import { readBoards } from '../../src/files';

export type Boards = readonly (readonly string[])[];

export const THREE: Boards = [
  ['teapot', 'lamp', 'bicycle', 'rolling pin', 'piano', 'broom'],
  ['glue', 'lipstick', 'battery', 'crayon', 'torch', 'cork'],
  ['oar', 'buoy', 'net', 'mast', 'sail', 'life jacket'],
];
export const SIX: Boards = [
  ...THREE,
  ['pan', 'pot', 'lid', 'mug', 'jug', 'tray'],
  ['hat', 'coat', 'shoe', 'sock', 'belt', 'tie'],
  ['saw', 'axe', 'file', 'nail', 'bolt', 'vice'],
];
export const NAMES = ['Home', 'Desk drawer', 'Boat', 'Kitchen', 'Wardrobe', 'Shed'];

export function read(file: string | Uint8Array, encoding?: string) {
  return readBoards(typeof file === 'string' ? strToU8(file) : file, { encoding });
}

/** The objects of each board, or the refusal's line and cause without what it quotes. */
export async function objectsIn(file: string | Uint8Array, encoding?: string) {
  const answer = await read(file, encoding);
  if ('problem' in answer) return answer.problem.message.replace(/ It begins “.*”\.$/, '');
  return answer.boards.map(({ objects }) => objects);
}

/** The examples in each kind of note. */
export async function notesOn(file: string | Uint8Array, encoding?: string) {
  const answer = await read(file, encoding);
  if ('problem' in answer) throw new Error(answer.problem.message);
  return Object.fromEntries(answer.noteDetails.map(({ kind, examples }) => [kind, examples]));
}

export function table(rows: Boards, delimiter = ','): string {
  return rows.map((row) => `${row.join(delimiter)}\n`).join('');
}

export function turned(boards: Boards): string[][] {
  return boards[0]!.map((_, place) => boards.map((board) => board[place]!));
}
