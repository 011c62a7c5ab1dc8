import type { Room, Suspect } from './cards';

/** A corridor square as "column,row", counted from 0 at the top left. */
export type Square = `${number},${number}`;
export type Place = Room | Square;

export interface Door {
  readonly room: Room;
  /** The corridor square outside it. */
  readonly square: Square;
  /** The room’s cell just inside it. */
  readonly inside: Square;
}

/** A dot is a corridor square, # is off the board, X is the centre, and other letters are rooms. */
export const FLOOR_PLAN: readonly string[] = [
  'SSSSSS#.#HHHHHH#.#OOOOOO',
  'SSSSSSS..HHHHHH..OOOOOOO',
  'SSSSSSS..HHHHHH..OOOOOOO',
  'SSSSSSS..HHHHHH..OOOOOOO',
  '#........HHHHHH..OOOOOOO',
  '.........HHHHHH..OOOOOOO',
  '#LLLLL...HHHHHH........#',
  'LLLLLLL.................',
  'LLLLLLL..XXXXX.........#',
  'LLLLLLL..XXXXX..DDDDDDDD',
  '#LLLLL...XXXXX..DDDDDDDD',
  '#........XXXXX..DDDDDDDD',
  'IIIIII...XXXXX..DDDDDDDD',
  'IIIIII...XXXXX..DDDDDDDD',
  'IIIIII...XXXXX..DDDDDDDD',
  'IIIIII.............DDDDD',
  'IIIIII.................#',
  '#.......BBBBBBBB........',
  '........BBBBBBBB..KKKKK#',
  '#CCCC...BBBBBBBB..KKKKKK',
  'CCCCCC..BBBBBBBB..KKKKKK',
  'CCCCCC..BBBBBBBB..KKKKKK',
  'CCCCCC..BBBBBBBB..KKKKKK',
  'CCCCCC#...BBBB...#KKKKKK',
  '#########.####.#########',
];

export const ROOM_LETTERS: Readonly<Record<Room, string>> = {
  study: 'S',
  hall: 'H',
  lounge: 'O',
  'dining-room': 'D',
  kitchen: 'K',
  ballroom: 'B',
  conservatory: 'C',
  'billiard-room': 'I',
  library: 'L',
};

export const DOORS: readonly Door[] = [
  { room: 'study', square: '6,4', inside: '6,3' },
  { room: 'hall', square: '8,4', inside: '9,4' },
  { room: 'hall', square: '11,7', inside: '11,6' },
  { room: 'hall', square: '12,7', inside: '12,6' },
  { room: 'lounge', square: '17,6', inside: '17,5' },
  { room: 'dining-room', square: '17,8', inside: '17,9' },
  { room: 'dining-room', square: '15,12', inside: '16,12' },
  { room: 'kitchen', square: '19,17', inside: '19,18' },
  { room: 'ballroom', square: '9,16', inside: '9,17' },
  { room: 'ballroom', square: '14,16', inside: '14,17' },
  { room: 'ballroom', square: '7,19', inside: '8,19' },
  { room: 'ballroom', square: '16,19', inside: '15,19' },
  { room: 'conservatory', square: '5,19', inside: '4,19' },
  { room: 'billiard-room', square: '1,11', inside: '1,12' },
  { room: 'billiard-room', square: '6,15', inside: '5,15' },
  { room: 'library', square: '7,8', inside: '6,8' },
  { room: 'library', square: '3,11', inside: '3,10' },
];

export const STARTS: Readonly<Record<Suspect, Square>> = {
  scarlet: '16,0',
  mustard: '23,7',
  white: '14,24',
  green: '9,24',
  peacock: '0,18',
  plum: '0,5',
};

const PASSAGES: Readonly<Partial<Record<Place, Room>>> = {
  kitchen: 'study',
  study: 'kitchen',
  conservatory: 'lounge',
  lounge: 'conservatory',
};

/** Every corridor square, row by row. */
export const SQUARES: readonly Square[] = FLOOR_PLAN.flatMap((cells, row) =>
  [...cells].flatMap((cell, column) => (cell === '.' ? [squareAt(column, row)] : [])),
);

export function squareAt(column: number, row: number): Square {
  return `${column},${row}`;
}

export function coordinatesOf(square: Square): readonly [column: number, row: number] {
  const comma = square.indexOf(',');
  return [Number(square.slice(0, comma)), Number(square.slice(comma + 1))];
}

/** Where the secret passage from this place leads, if it has one. */
export function passageFrom(place: Place): Room | null {
  return PASSAGES[place] ?? null;
}

/** The room whose door a token on this place blocks, if any. */
export function roomBehind(place: Place): Room | null {
  return DOORS.find((door) => door.square === place)?.room ?? null;
}
