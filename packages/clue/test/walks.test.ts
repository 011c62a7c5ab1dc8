import { seededChance, shuffle } from '@parlour/engine';
import { expect, test } from 'vitest';
import {
  destinations,
  DOORS,
  FLOOR_PLAN,
  MOVEMENTS,
  nearestTo,
  ROOM_LETTERS,
  ROOMS,
  SQUARES,
  STARTS,
  stepsBetween,
  SUSPECTS,
  walkTo,
  type Movement,
  type Place,
  type Tokens,
} from '../src';
import distances from './fixtures/distances.json';

const ROLLS = [1, 2, 3, 4, 5, 6];
const inRoom = (place: string) => !place.includes(',');

/** Read straight off the floor plan, sharing no code with the graph under test. */
function oneStepFrom(place: string): string[] {
  if (inRoom(place)) return DOORS.filter((door) => door.room === place).map((door) => door.square);
  const [x, y] = place.split(',').map(Number) as [number, number];
  const beside = [
    [x + 1, y],
    [x - 1, y],
    [x, y + 1],
    [x, y - 1],
  ] as const;
  return [
    ...beside.filter(([column, row]) => FLOOR_PLAN[row]?.[column] === '.').map(String),
    ...DOORS.filter((door) => door.square === place).map((door) => door.room),
  ];
}

function bruteForce(from: string, blockers: string[], roll: number, movement: Movement) {
  const ends = new Set<string>();
  let walks = [[from]];
  for (let step = 1; step <= roll; step++) {
    walks = walks.flatMap((walk) =>
      oneStepFrom(walk.at(-1)!)
        .filter((next) => !walk.includes(next) && (inRoom(next) || !blockers.includes(next)))
        .map((next) => [...walk, next]),
    );
    for (const end of walks.map((walk) => walk.at(-1)!)) {
      if (inRoom(end) || step === roll || movement === 'up-to') ends.add(end);
    }
    walks = walks.filter((walk) => !inRoom(walk.at(-1)!));
  }
  return [...ends].sort();
}

function tokensAt(places: Place[]) {
  return Object.fromEntries(
    SUSPECTS.map((suspect, index) => [suspect, places[index] ?? 'hall']),
  ) as Tokens;
}

test('the mansion is 24 by 25, with 17 doors that each open into their room', () => {
  expect(FLOOR_PLAN.map((row) => row.length)).toEqual(Array(25).fill(24));
  expect(DOORS).toHaveLength(17);
  for (const { room, inside } of DOORS) {
    const [column, row] = inside.split(',').map(Number);
    expect(FLOOR_PLAN[row!]![column!]).toBe(ROOM_LETTERS[room]);
  }
});

test('walks on the empty board are as long as on the real one', () => {
  const fromHere = (place: Place) =>
    Object.fromEntries(ROOMS.map((room) => [room, stepsBetween(place, room)]));
  for (const suspect of SUSPECTS)
    expect(fromHere(STARTS[suspect])).toEqual(distances.startToRoom[suspect]);
  for (const room of ROOMS) expect(fromHere(room)).toEqual(distances.roomToRoom[room]);
});

test.each(MOVEMENTS)(
  '%s destinations equal brute force from every place with every roll',
  (movement) => {
    for (const from of [...ROOMS, ...SQUARES]) {
      const found = ROLLS.map((roll) =>
        destinations(tokensAt([from]), 'scarlet', roll, movement).sort(),
      );
      expect(found, from).toEqual(ROLLS.map((roll) => bruteForce(from, [], roll, movement)));
    }
  },
);

test.each(MOVEMENTS)('%s destinations and their walks go round random blockers', (movement) => {
  const chance = seededChance(3);
  for (const from of [...ROOMS, ...ROOMS, ...ROOMS, ...SQUARES, ...SQUARES]) {
    const blockers = shuffle(chance, bruteForce(from, [], 4, 'up-to')).slice(0, 5) as Place[];
    const tokens = tokensAt([from, ...blockers]);
    const roll = 1 + chance.below(6);
    const ends = destinations(tokens, 'scarlet', roll, movement);
    expect(ends.toSorted()).toEqual(bruteForce(from, blockers, roll, movement));
    for (const to of ends) {
      const walk = walkTo(tokens, 'scarlet', roll, movement, to)!;
      expect([walk[0], walk.at(-1)]).toEqual([from, to]);
      expect(walk.slice(1).every((place, step) => oneStepFrom(walk[step]!).includes(place))).toBe(
        true,
      );
      if (movement === 'exact' && !inRoom(to)) expect(walk).toHaveLength(roll + 1);
    }
  }
});

test('heading for a room takes the room if it can, else the nearest square, never another room', () => {
  expect(nearestTo('lounge', ['hall', '16,6', 'lounge'])).toBe('lounge');
  expect(nearestTo('study', ['hall', '16,6', '13,7'])).toBe('13,7');
  expect(nearestTo('study', ['hall'])).toBeNull();
});
