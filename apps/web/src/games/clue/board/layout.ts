import {
  coordinatesOf,
  DOORS,
  FLOOR_PLAN,
  isRoom,
  ROOM_LETTERS,
  ROOMS,
  type Place,
  type Room,
  type Square,
} from '@parlour/clue/rules';

export type Point = readonly [x: number, y: number];

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** The side of a square in the drawing's units. */
export const CELL = 10;
export const WHOLE_BOARD: Box = { left: -5, top: -5, width: 250, height: 260 };
export const VIEW_BOX = Object.values(WHOLE_BOARD).join(' ');

/** Where each room has its name, and the middle of its row of weapons and of its row of tokens. */
export const FURNISHING: Readonly<Record<Room, { name: Point; weapons: Point; tokens: Point }>> = {
  study: { name: [39, 12.5], weapons: [42, 20], tokens: [36, 32] },
  hall: { name: [120, 30], weapons: [120, 40], tokens: [120, 54] },
  lounge: { name: [208, 17], weapons: [205, 36], tokens: [205, 50] },
  'dining-room': { name: [206, 102], weapons: [202, 122], tokens: [202, 141] },
  kitchen: { name: [207, 200], weapons: [209, 210], tokens: [209, 223] },
  ballroom: { name: [120, 186], weapons: [120, 197], tokens: [120, 211] },
  conservatory: { name: [30, 209], weapons: [30, 217], tokens: [32, 229] },
  'billiard-room': { name: [30, 132], weapons: [30, 147], tokens: [30, 163] },
  library: { name: [35, 76], weapons: [35, 85], tokens: [35, 98] },
};

export function centreOf(square: Square): Point {
  const [column, row] = coordinatesOf(square);
  return [(column + 0.5) * CELL, (row + 0.5) * CELL];
}

/** Writes a shape's own point as the board's, for a path. */
export type Placed = (across: number, down: number) => string;

/** For a shape that has its origin at `[x, y]`, and is turned about it by `degrees`. */
export function placed([x, y]: Point, degrees: number, size = 1): Placed {
  const radians = (degrees * Math.PI) / 180;
  const [sine, cosine] = [size * Math.sin(radians), size * Math.cos(radians)];
  return (across, down) =>
    [x + across * cosine - down * sine, y + across * sine + down * cosine]
      .map((value) => value.toFixed(2))
      .join(' ');
}

/** The place of one of `count` pieces in a row that closes up as a room fills. */
export function inRow([x, y]: Point, index: number, count: number): Point {
  const gap = Math.min(12.5, 44 / Math.max(1, count - 1));
  return [x + (index - (count - 1) / 2) * gap, y];
}

function cellsOf(letter: string): Point[] {
  return FLOOR_PLAN.flatMap((cells, row) =>
    [...cells].flatMap((cell, column): Point[] => (cell === letter ? [[column, row]] : [])),
  );
}

/** The outline of the cells that bear a letter, which must be one piece with no holes. */
function outlineOf(letter: string): string {
  const edges = new Map<string, Point>();
  for (const [x, y] of cellsOf(letter)) {
    if (FLOOR_PLAN[y - 1]?.[x] !== letter) edges.set(`${x},${y}`, [x + 1, y]);
    if (FLOOR_PLAN[y]?.[x + 1] !== letter) edges.set(`${x + 1},${y}`, [x + 1, y + 1]);
    if (FLOOR_PLAN[y + 1]?.[x] !== letter) edges.set(`${x + 1},${y + 1}`, [x, y + 1]);
    if (FLOOR_PLAN[y]?.[x - 1] !== letter) edges.set(`${x},${y + 1}`, [x, y]);
  }
  const corners: string[] = [];
  let [corner] = edges.values();
  while (corner && corners.length < edges.size) {
    corners.push(`${corner[0] * CELL} ${corner[1] * CELL}`);
    corner = edges.get(corner.join());
  }
  return `M${corners.join('L')}z`;
}

export const OUTLINES = Object.fromEntries(
  ROOMS.map((room) => [room, outlineOf(ROOM_LETTERS[room])]),
) as Readonly<Record<Room, string>>;

/** Every other corridor square, for a chequered floor. */
export function corridorTiles(parity: 0 | 1): string {
  return cellsOf('.')
    .filter(([x, y]) => (x + y) % 2 === parity)
    .map(([x, y]) => `M${x * CELL} ${y * CELL}h${CELL}v${CELL}h-${CELL}z`)
    .join('');
}

/** The points that a walk passes between its two ends, going through each door squarely. */
export function waypoints(walk: readonly Place[]): Point[] {
  const points = walk.flatMap((place, step) => {
    if (!isRoom(place)) return step === 0 || step === walk.length - 1 ? [] : [place];
    const outside = walk[step === 0 ? 1 : step - 1];
    return DOORS.filter(({ square }) => square === outside).map(({ inside }) => inside);
  });
  return points.map(centreOf);
}

/** A box round some places, with a margin, and never so tight that one loses one's bearings. */
export function boxAround(places: readonly Place[]): Box {
  const points = places.flatMap((place): Point[] => {
    if (!isRoom(place)) return [centreOf(place)];
    const {
      name: [x, y],
      weapons,
    } = FURNISHING[place];
    // With the margin, this is as wide as the longest name.
    return [weapons, [x - 1.4 * CELL, y], [x + 1.4 * CELL, y]];
  });
  const span = (axis: 0 | 1): [start: number, length: number] => {
    const values = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const length = Math.max(most - least + 3.5 * CELL, 10 * CELL);
    return [(least + most - length) / 2, length];
  };
  const [[left, width], [top, height]] = [span(0), span(1)];
  return { left, top, width, height };
}

/** What a tap means: the lit room that it is in, or else the nearest lit square, if one is near. */
export function placeTapped([x, y]: Point, lit: readonly Place[]): Place | null {
  const letter = FLOOR_PLAN[Math.floor(y / CELL)]?.[Math.floor(x / CELL)];
  const room = lit.find((place) => isRoom(place) && ROOM_LETTERS[place] === letter);
  if (room) return room;
  const away = (square: Square): number =>
    Math.hypot(centreOf(square)[0] - x, centreOf(square)[1] - y);
  const near = lit.filter((place): place is Square => !isRoom(place) && away(place) < 0.9 * CELL);
  return near.sort((a, b) => away(a) - away(b))[0] ?? null;
}

/** How the drawing sits in a box of pixels: its pixels to a unit, and where its origin falls. */
export function fitInto(width: number, height: number): { unit: number; origin: Point } {
  const unit = Math.min(width / WHOLE_BOARD.width, height / WHOLE_BOARD.height);
  const x = (width - WHOLE_BOARD.width * unit) / 2 - WHOLE_BOARD.left * unit;
  const y = (height - WHOLE_BOARD.height * unit) / 2 - WHOLE_BOARD.top * unit;
  return { unit, origin: [x, y] };
}

/** A pixel in the drawing's units. Some browsers leave CSS zooming out of an SVG's own matrix. */
export function pointIn(box: Box, x: number, y: number): Point {
  const { unit, origin } = fitInto(box.width, box.height);
  return [(x - box.left - origin[0]) / unit, (y - box.top - origin[1]) / unit];
}
