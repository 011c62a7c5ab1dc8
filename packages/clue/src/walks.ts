import { isRoom, ROOMS, SUSPECTS, type Room, type Suspect } from './cards';
import { coordinatesOf, DOORS, squareAt, SQUARES, type Place } from './mansion';
import type { Movement, Tokens } from './views';

/** The mansion as a graph. Rooms come first, so a node below `ROOMS.length` is a room. */
const PLACES: readonly Place[] = [...ROOMS, ...SQUARES];
const NODES = new Map(PLACES.map((place, node) => [place, node]));
const EXITS: readonly (readonly number[])[] = PLACES.map((place) =>
  placesBeside(place).flatMap((next) => NODES.get(next) ?? []),
);

function placesBeside(place: Place): Place[] {
  if (isRoom(place)) return DOORS.filter(({ room }) => room === place).map((door) => door.square);
  const [column, row] = coordinatesOf(place);
  return [
    ...DOORS.filter(({ square }) => square === place).map((door) => door.room),
    squareAt(column, row - 1),
    squareAt(column - 1, row),
    squareAt(column + 1, row),
    squareAt(column, row + 1),
  ];
}

function nodeOf(place: Place): number {
  const node = NODES.get(place);
  if (node === undefined) throw new RangeError(`There is no such place as ${place}.`);
  return node;
}

function placesOf(nodes: readonly number[]): Place[] {
  return nodes.map((node) => PLACES[node] as Place);
}

/** Calls `arrive` with every legal walk, which starts at the token's own node. */
function eachWalk(
  tokens: Tokens,
  walker: Suspect,
  roll: number,
  movement: Movement,
  arrive: (end: number, walk: readonly number[]) => void,
): void {
  const start = nodeOf(tokens[walker]);
  const taken = SUSPECTS.map((suspect) => nodeOf(tokens[suspect])).filter(
    (node) => node >= ROOMS.length,
  );
  const walk = [start];
  const stepFrom = (from: number): void => {
    const lastStep = walk.length === roll;
    for (const node of EXITS[from] ?? []) {
      if (walk.includes(node) || taken.includes(node)) continue;
      walk.push(node);
      const ends = lastStep || node < ROOMS.length;
      if (ends || movement === 'up-to') arrive(node, walk);
      if (!ends) stepFrom(node);
      walk.pop();
    }
  };
  stepFrom(start);
}

/** Where a token may end its move: rooms first, then squares row by row. */
export function destinations(
  tokens: Tokens,
  walker: Suspect,
  roll: number,
  movement: Movement,
): Place[] {
  const ends = new Set<number>();
  eachWalk(tokens, walker, roll, movement, (end) => ends.add(end));
  return placesOf([...ends].sort((a, b) => a - b));
}

/** A shortest legal walk to a destination, both ends included, or null if it is not one. */
export function walkTo(
  tokens: Tokens,
  walker: Suspect,
  roll: number,
  movement: Movement,
  to: Place,
): Place[] | null {
  const goal = nodeOf(to);
  let shortest: readonly number[] = [];
  eachWalk(tokens, walker, roll, movement, (end, walk) => {
    if (end === goal && (shortest.length === 0 || walk.length < shortest.length)) {
      shortest = [...walk];
    }
  });
  return shortest.length > 0 ? placesOf(shortest) : null;
}

const STEPS_TO = new Map(ROOMS.map((room) => [room, stepsToEachNode(nodeOf(room))]));

function stepsToEachNode(start: number, taken: readonly number[] = []): number[] {
  const steps = PLACES.map((_, node) => (node === start ? 0 : Infinity));
  const queue = [start];
  for (const from of queue) {
    for (const node of EXITS[from] ?? []) {
      if (steps[node] !== Infinity || taken.includes(node)) continue;
      steps[node] = (steps[from] ?? 0) + 1;
      if (node >= ROOMS.length) queue.push(node);
    }
  }
  return steps;
}

/** The shortest walk on the empty board, by corridors alone: no passages, no crossing of rooms. */
export function stepsBetween(from: Place, to: Room): number {
  return STEPS_TO.get(to)?.[nodeOf(from)] ?? Infinity;
}

/** Such a walk, both ends included. */
export function wayBetween(from: Place, to: Room): Place[] {
  const steps = STEPS_TO.get(to) ?? [];
  const way = [nodeOf(from)];
  for (let left = stepsBetween(from, to) - 1; left >= 0; left--) {
    const exits = EXITS[way.at(-1) ?? 0] ?? [];
    way.push(
      ...exits
        .filter((node) => steps[node] === left && (left === 0 || node >= ROOMS.length))
        .slice(0, 1),
    );
  }
  return placesOf(way);
}

/** Like `stepsBetween`, to each of `ROOMS`, but going round the other tokens where they stand. */
export function stepsPastTokens(tokens: Tokens, walker: Suspect): (from: Place) => number[] {
  const others = SUSPECTS.filter((suspect) => suspect !== walker);
  const taken = others.map((other) => nodeOf(tokens[other])).filter((node) => node >= ROOMS.length);
  const tables = ROOMS.map((room) => stepsToEachNode(nodeOf(room), taken));
  return (from) => {
    const node = nodeOf(from);
    return tables.map((steps) => steps[node] ?? Infinity);
  };
}

/** The room itself if it is among the places, or else the square nearest to it, if there is any. */
export function nearestTo(room: Room, places: readonly Place[]): Place | null {
  let nearest: Place | null = null;
  for (const place of places) {
    if (isRoom(place) && place !== room) continue;
    if (nearest === null || stepsBetween(place, room) < stepsBetween(nearest, room))
      nearest = place;
  }
  return nearest;
}

/** Where a roll takes a token that is heading for a room. Null if it opens only others: then the player chooses. */
export function onwardTo(room: Room, places: readonly Place[]): Place | null {
  return places.includes(room) || !places.some(isRoom) ? nearestTo(room, places) : null;
}
