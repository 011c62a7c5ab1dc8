import type { BotView } from '@parlour/engine';
import { isRoom, ROOMS, type Room } from '../cards';
import { roomsInReach } from '../loop';
import { passageFrom, type Place } from '../mansion';
import { suspectOf } from '../players';
import type { ClueShape } from '../state';
import { stepsBetween, stepsPastTokens } from '../walks';

const DIE_FACES = [1, 2, 3, 4, 5, 6];
const LONGEST_WALK = 64;
/** Whoever bars every way to a room has to move on, so a closed room is only further off. */
const CLOSED_ROOM_EXTRA_STEPS = 8;
/** The room that one stands in takes a turn to leave, and another to enter again. */
const STEPS_TO_REENTER = 2;
const ROOMS_LOOKED_AHEAD = 5;

/** What a bot wants of the board. */
export interface Wishes {
  /** What a suggestion in each of `ROOMS` is worth. */
  readonly rewards: readonly number[];
  /** What a reward keeps of its worth for each turn that it is put off. */
  readonly worthKeptPerTurn: number;
  /** Whether to count the rooms after the first one with a reward, and by how much. */
  readonly laterRoomsWeight: number;
}

export interface Route {
  /** The worth of ending this turn's move on a place. */
  worthOf(place: Place): number;
  /** The worth to expect from rolling the die there. */
  worthOfRolling(place: Place): number;
  best(places: readonly Place[]): Place;
}

export function routeFor(view: BotView<ClueShape>, wishes: Wishes): Route {
  return view.settings.movement === 'rooms' ? routeByRooms(wishes) : routeByDie(view, wishes);
}

/** A room's worth, given the most that the next turn from it can be worth. */
function worthWith(
  { rewards, worthKeptPerTurn, laterRoomsWeight }: Wishes,
  room: number,
  next: number,
): number {
  const [reward = 0, onward] = [rewards[room], worthKeptPerTurn * next];
  return laterRoomsWeight === 0 ? Math.max(reward, onward) : reward + laterRoomsWeight * onward;
}

function routeByRooms(wishes: Wishes): Route {
  let worths = wishes.rewards;
  const worthOf = (place: Place): number =>
    isRoom(place) ? (worths[ROOMS.indexOf(place)] ?? 0) : 0;
  for (let round = 0; round < ROOMS_LOOKED_AHEAD; round++) {
    worths = ROOMS.map((room, at) =>
      worthWith(wishes, at, Math.max(...roomsInReach(room).map(worthOf))),
    );
  }
  return { worthOf, worthOfRolling: () => -Infinity, best: (places) => bestOf(places, worthOf) };
}

function routeByDie({ table, seat }: BotView<ClueShape>, wishes: Wishes): Route {
  const { rewards, worthKeptPerTurn } = wishes;
  const pastTokens = stepsPastTokens(table.tokens, suspectOf(table.players, seat));
  const stepsFrom = (place: Place): number[] => {
    const steps = pastTokens(place);
    return ROOMS.map((room, at) => {
      const open = steps[at] ?? Infinity;
      return open === Infinity ? stepsBetween(place, room) + CLOSED_ROOM_EXTRA_STEPS : open;
    });
  };
  const fading = fadingBySteps(worthKeptPerTurn);
  let worths = rewards;

  function worthOfRolling(steps: readonly number[]): number {
    let total = 0;
    for (const roll of DIE_FACES) {
      let best = 0;
      for (let room = 0; room < steps.length; room++) {
        const walk = steps[room] ?? 0;
        const left = walk === 0 ? STEPS_TO_REENTER : Math.max(walk - roll, 0);
        best = Math.max(best, (worths[room] ?? 0) * (fading[left] ?? 0));
      }
      total += best;
    }
    return total / DIE_FACES.length;
  }

  const worthIn = (room: Room | null): number => (room ? (worths[ROOMS.indexOf(room)] ?? 0) : 0);
  const ways = ROOMS.map((room) => ({ steps: stepsFrom(room), passage: passageFrom(room) }));
  for (let round = 0; round < ROOMS_LOOKED_AHEAD; round++) {
    worths = ways.map(({ steps, passage }, room) =>
      worthWith(wishes, room, Math.max(worthOfRolling(steps), worthIn(passage))),
    );
  }

  const worthOf = (place: Place): number =>
    isRoom(place) ? worthIn(place) : worthKeptPerTurn * worthOfRolling(stepsFrom(place));
  return {
    worthOf,
    worthOfRolling: (place) => worthOfRolling(stepsFrom(place)),
    best: (places) => bestOf(places, worthOf),
  };
}

/** The share of its worth that a room can expect to keep, so many steps off at the end of a turn. */
function fadingBySteps(worthKeptPerTurn: number): number[] {
  const fading = [1];
  for (let steps = 1; steps <= LONGEST_WALK; steps++) {
    const next = DIE_FACES.reduce((sum, roll) => sum + (fading[Math.max(steps - roll, 0)] ?? 0), 0);
    fading.push((worthKeptPerTurn * next) / DIE_FACES.length);
  }
  return fading;
}

/** The first of the items with the highest score. */
export function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  const scores = items.map(score);
  const best = items[scores.indexOf(Math.max(...scores))];
  if (best === undefined) throw new RangeError('There is nothing to choose from.');
  return best;
}
