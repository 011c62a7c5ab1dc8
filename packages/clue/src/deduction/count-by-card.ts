import {
  DECK,
  FIRST_ROOM,
  FIRST_WEAPON,
  numbersIn,
  ROOM_SET,
  solutionNumber,
  SUSPECT_SET,
} from './card-sets';
import type { Hand } from './constraints';
import { dealGraph, type DealGraph } from './deal-graph';
import { add, cellNumber, emptyTally, type Tally, type Weights } from './tally';

/** A graph with what its sweeps need. */
interface Paths extends DealGraph {
  readonly order: readonly number[];
  readonly envelope: number;
  readonly weights: Weights | undefined;
}

/**
 * Counts by dealing one card at a time. Quick unless many "one of three" facts are open at once;
 * null if that would take more than `mostEdges`. The simple rules must have been applied.
 */
export function countByCard(
  hands: readonly Hand[],
  mostEdges: number,
  weights?: Weights,
): Tally | null {
  const envelope = hands.length - 1;
  const placed = hands.slice(0, envelope).reduce((set, hand) => set | hand.has, 0);
  const order = numbersIn(DECK & ~placed);
  const graph = dealGraph(hands, order, mostEdges);
  if (!graph) return null;
  const tally = emptyTally(hands.length);
  if (!graph.complete) return tally;

  const paths = { ...graph, order, envelope, weights };
  const before = sweepForward(paths, order.length);
  const after = sweepBack(paths, 0);
  tally.deals = after[0] ?? 0;
  order.forEach((card, level) => {
    const end = graph.firstEdge[level + 1] ?? 0;
    for (let edge = graph.firstEdge[level] ?? 0; edge < end; edge++) {
      const cell = cellNumber(graph.holder[edge] ?? 0, card);
      const through = (before[graph.from[edge] ?? 0] ?? 0) * (after[graph.to[edge] ?? 0] ?? 0);
      add(tally.cells, cell, through * (weights?.[cell] ?? 1));
    }
  });
  hands.forEach((hand, holder) => {
    for (const card of numbersIn(hand.has)) tally.cells[cellNumber(holder, card)] = tally.deals;
  });
  countSolutions(paths, tally);
  return tally;
}

/** A path puts a suspect, a weapon and a room in the envelope in that order: meet at the weapon. */
function countSolutions(paths: Paths, tally: Tally): void {
  const { order, envelope, firstEdge } = paths;
  const weaponsFrom = order.findIndex((card) => card >= FIRST_WEAPON);
  const roomsFrom = order.findIndex((card) => card >= FIRST_ROOM);
  const possible = (card: number): boolean => tally.cells[cellNumber(envelope, card)] !== 0;
  const suspects = numbersIn(SUSPECT_SET)
    .filter(possible)
    .map((suspect) => ({ suspect, before: sweepForward(paths, roomsFrom, suspect) }));
  const rooms = numbersIn(ROOM_SET)
    .filter(possible)
    .map((room) => ({ room, after: sweepBack(paths, weaponsFrom, room) }));

  for (let level = weaponsFrom; level < roomsFrom; level++) {
    const weapon = order[level] ?? 0;
    const weight = paths.weights?.[cellNumber(envelope, weapon)] ?? 1;
    for (let edge = firstEdge[level] ?? 0; edge < (firstEdge[level + 1] ?? 0); edge++) {
      if (paths.holder[edge] !== envelope) continue;
      for (const { suspect, before } of suspects) {
        const ways = (before[paths.from[edge] ?? 0] ?? 0) * weight;
        if (ways === 0) continue;
        for (const { room, after } of rooms) {
          const through = ways * (after[paths.to[edge] ?? 0] ?? 0);
          add(tally.solutions, solutionNumber(suspect, weapon, room), through);
        }
      }
    }
  }
}

/** The ways to reach each node in the first levels; if given, with that suspect in the envelope. */
function sweepForward(paths: Paths, levels: number, suspect?: number): Float64Array {
  const ways = new Float64Array(paths.nodes);
  ways[0] = 1;
  for (let level = 0; level < levels; level++) {
    const card = paths.order[level] ?? 0;
    const barred = suspect !== undefined && card < FIRST_WEAPON && card !== suspect;
    carry(paths, level, ways, paths.from, paths.to, barred);
  }
  return ways;
}

/** The ways to finish from each node from a level on; if given, with that room in the envelope. */
function sweepBack(paths: Paths, firstLevel: number, room?: number): Float64Array {
  const ways = new Float64Array(paths.nodes);
  ways[paths.nodes - 1] = 1;
  for (let level = paths.order.length - 1; level >= firstLevel; level--) {
    const card = paths.order[level] ?? 0;
    const barred = room !== undefined && card >= FIRST_ROOM && card !== room;
    carry(paths, level, ways, paths.to, paths.from, barred);
  }
  return ways;
}

function carry(
  paths: Paths,
  level: number,
  ways: Float64Array,
  tails: readonly number[],
  heads: readonly number[],
  barredFromEnvelope: boolean,
): void {
  const card = paths.order[level] ?? 0;
  const end = paths.firstEdge[level + 1] ?? 0;
  for (let edge = paths.firstEdge[level] ?? 0; edge < end; edge++) {
    const holder = paths.holder[edge] ?? 0;
    if (barredFromEnvelope && holder === paths.envelope) continue;
    const weight = paths.weights?.[cellNumber(holder, card)] ?? 1;
    add(ways, heads[edge] ?? 0, (ways[tails[edge] ?? 0] ?? 0) * weight);
  }
}
