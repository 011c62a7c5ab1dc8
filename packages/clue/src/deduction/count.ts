import { DECK, kindOf, lowest, numbersIn, solutionNumber } from './card-sets';
import type { Hand } from './constraints';
import { dealGraph, type DealGraph } from './deal-graph';
import { dealingOrder } from './dealing-order';
import { add, cellNumber, emptyTally, type Tally, type Weights } from './tally';

/** The most cards of one kind. */
const SLOTS = 9;

/** The partial deals between each node and one end of the graph. */
interface Sweep {
  readonly ways: Float64Array;
  /** The kinds that they have put in the envelope, as the set of the kinds' first cards. */
  readonly kinds: Int32Array;
}

/**
 * Counts deals as paths through their graph, or gives null if that could have more than `mostEdges`.
 * The simple rules must have been applied to the hands.
 */
export function countDeals(
  hands: readonly Hand[],
  mostEdges: number,
  weights?: Weights,
): Tally | null {
  const envelope = hands.length - 1;
  const placed = hands.slice(0, envelope).reduce((set, hand) => set | hand.has, 0);
  const graph = dealGraph(hands, dealingOrder(hands, DECK & ~placed), mostEdges);
  if (!graph) return null;
  const tally = emptyTally(hands.length);
  if (!graph.complete) return tally;

  // Where the envelope has just one card on one side of a node: the ways, by which card that is.
  const split = new Float64Array(graph.nodes * SLOTS);
  const before = sweep(graph, 'forward', envelope, split, weights);
  const after = sweep(graph, 'back', envelope, split, weights);
  tally.deals = after.ways[0] ?? 0;

  for (let edge = 0; edge < graph.edges; edge++) {
    const from = graph.from[edge] ?? 0;
    const to = graph.to[edge] ?? 0;
    const cell = graph.cell[edge] ?? 0;
    const weight = weights?.[cell] ?? 1;
    const deals = (before.ways[from] ?? 0) * weight * (after.ways[to] ?? 0);
    if (deals === 0) continue;
    add(tally.cells, cell, deals);

    // Each deal is counted for its solution at the second of its three envelope cards.
    const card = cell - cellNumber(envelope, 0);
    const earlier = before.kinds[from] ?? 0;
    const later = after.kinds[to] ?? 0;
    if (card < 0 || earlier === 0 || later === 0) continue;
    for (let first = 0; first < SLOTS; first++) {
      const ways = (split[from * SLOTS + first] ?? 0) * weight;
      for (let last = 0; last < SLOTS && ways > 0; last++) {
        const through = ways * (split[to * SLOTS + last] ?? 0);
        if (through === 0) continue;
        add(
          tally.solutions,
          solutionNumber(lowest(earlier) + first, card, lowest(later) + last),
          through,
        );
      }
    }
  }
  hands.forEach((hand, holder) => {
    for (const card of numbersIn(hand.has)) tally.cells[cellNumber(holder, card)] = tally.deals;
  });
  return tally;
}

function sweep(
  graph: DealGraph,
  direction: 'forward' | 'back',
  envelope: number,
  split: Float64Array,
  weights?: Weights,
): Sweep {
  const forward = direction === 'forward';
  const [tails, heads] = forward ? [graph.from, graph.to] : [graph.to, graph.from];
  const ways = new Float64Array(graph.nodes);
  const kinds = new Int32Array(graph.nodes);
  ways[forward ? 0 : graph.nodes - 1] = 1;

  for (let step = 0; step < graph.edges; step++) {
    const edge = forward ? step : graph.edges - 1 - step;
    const tail = tails[edge] ?? 0;
    const head = heads[edge] ?? 0;
    const cell = graph.cell[edge] ?? 0;
    const weight = weights?.[cell] ?? 1;
    const arriving = (ways[tail] ?? 0) * weight;
    if (arriving === 0) continue;
    add(ways, head, arriving);

    const card = cell - cellNumber(envelope, 0);
    const taken = kinds[tail] ?? 0;
    if (card >= 0) {
      const firstOfKind = lowest(kindOf(card));
      kinds[head] = taken | (1 << firstOfKind);
      if (taken === 0) add(split, head * SLOTS + card - firstOfKind, arriving);
    } else if (taken !== 0) {
      kinds[head] = taken;
      if ((taken & (taken - 1)) !== 0) continue;
      for (let slot = 0; slot < SLOTS; slot++) {
        add(split, head * SLOTS + slot, (split[tail * SLOTS + slot] ?? 0) * weight);
      }
    }
  }
  return { ways, kinds };
}
