import type { SeatId } from '@parlour/engine';
import { isRoom, ROOMS, type Room } from '../cards';
import { passageFrom, type Place } from '../mansion';
import { suspectOf } from '../players';
import type { ClueTable } from '../views';
import { stepsBetween, stepsPastTokens } from '../walks';

const FACES = [1, 2, 3, 4, 5, 6];
const LONGEST_WALK = 64;
/** Whoever bars every way to a room has to move on, so a closed room is only further off. */
const DETOUR = 8;
/** Rooms looked ahead. */
const HORIZON = 5;

/** What a bot wants of the board. */
export interface Wishes {
  /** What a suggestion in each of `ROOMS` is worth. */
  readonly rewards: readonly number[];
  /** What a reward keeps of its worth for each turn that it is put off. */
  readonly discount: number;
  /** Whether to count the rooms after the first one with a reward, and by how much. */
  readonly foresight: number;
}

export interface Route {
  /** The worth of ending this turn's move on a place. */
  worthOf(place: Place): number;
  /** The worth to expect from rolling the die there. */
  worthOfRolling(place: Place): number;
  best(places: readonly Place[]): Place;
}

export function routeFor(table: ClueTable, seat: SeatId, wishes: Wishes): Route {
  const { rewards, discount, foresight } = wishes;
  const pastTokens = stepsPastTokens(table.tokens, suspectOf(table.players, seat));
  const stepsFrom = (place: Place): number[] => {
    const steps = pastTokens(place);
    return ROOMS.map((room, at) => {
      const open = steps[at] ?? Infinity;
      return open === Infinity ? stepsBetween(place, room) + DETOUR : open;
    });
  };
  const fading = fadingBySteps(discount);
  let worths = rewards;

  function worthOfRolling(steps: readonly number[]): number {
    let total = 0;
    for (const roll of FACES) {
      let best = 0;
      for (let room = 0; room < steps.length; room++) {
        const walk = steps[room] ?? 0;
        // The room that one stands in takes a turn to leave, and another to enter again.
        const left = walk === 0 ? 2 : Math.max(walk - roll, 0);
        best = Math.max(best, (worths[room] ?? 0) * (fading[left] ?? 0));
      }
      total += best;
    }
    return total / FACES.length;
  }

  const worthIn = (room: Room | null): number => (room ? (worths[ROOMS.indexOf(room)] ?? 0) : 0);
  const ways = ROOMS.map((room) => ({ steps: stepsFrom(room), passage: passageFrom(room) }));
  for (let round = 0; round < HORIZON; round++) {
    worths = ways.map(({ steps, passage }, room) => {
      const reward = rewards[room] ?? 0;
      const onward = discount * Math.max(worthOfRolling(steps), worthIn(passage));
      return foresight === 0 ? Math.max(reward, onward) : reward + foresight * onward;
    });
  }

  const worthOf = (place: Place): number =>
    isRoom(place) ? worthIn(place) : discount * worthOfRolling(stepsFrom(place));
  return {
    worthOf,
    worthOfRolling: (place) => worthOfRolling(stepsFrom(place)),
    best: (places) => bestOf(places, worthOf),
  };
}

/** The discount to expect on a room that is so many steps off at the end of a turn. */
function fadingBySteps(discount: number): number[] {
  const fading = [1];
  for (let steps = 1; steps <= LONGEST_WALK; steps++) {
    const next = FACES.reduce((sum, roll) => sum + (fading[Math.max(steps - roll, 0)] ?? 0), 0);
    fading.push((discount * next) / FACES.length);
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
