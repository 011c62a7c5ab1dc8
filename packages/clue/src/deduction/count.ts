import { LARGEST_KIND_SIZE } from '../deck';
import {
  DECK,
  emptySets,
  hasSeveral,
  isEmpty,
  kindOf,
  lowest,
  NO_CARDS,
  numbersIn,
  union,
  withCard,
  without,
  type CardSet,
} from './card-sets';
import type { Hand } from './constraints';
import { dealGraph, type DealGraph } from './deal-graph';
import { dealingOrder } from './dealing-order';
import { solutionNumber } from './numbering';
import { add, cellNumber, emptyTally, type Tally, type Weights } from './tally';

/** One for each card of a kind. */
const SLOTS = LARGEST_KIND_SIZE;

/** The partial deals between each node and one end of the graph. */
interface Sweep {
  readonly ways: Float64Array;
  /** The kinds that they have put in the envelope, as the set of the kinds' first cards. */
  readonly kinds: Record<number, CardSet>;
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
  const placed = hands.slice(0, envelope).reduce((set, hand) => union(set, hand.has), NO_CARDS);
  const graph = dealGraph(hands, dealingOrder(hands, without(DECK, placed)), mostEdges);
  if (!graph) return null;
  const tally = emptyTally(hands.length);
  if (!graph.complete) return tally;

  // Where the envelope has just one card on one side of a node: the ways, by which card that is.
  const split = new Float64Array(graph.nodes * SLOTS);
  const firstEnvelopeCell = cellNumber(envelope, 0);
  const before = sweep(graph, 'forward', firstEnvelopeCell, split, weights);
  const after = sweep(graph, 'back', firstEnvelopeCell, split, weights);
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
    const card = cell - firstEnvelopeCell;
    const earlier = before.kinds[from] ?? NO_CARDS;
    const later = after.kinds[to] ?? NO_CARDS;
    if (card < 0 || isEmpty(earlier) || isEmpty(later)) continue;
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
  firstEnvelopeCell: number,
  split: Float64Array,
  weights?: Weights,
): Sweep {
  const forward = direction === 'forward';
  const [tails, heads] = forward ? [graph.from, graph.to] : [graph.to, graph.from];
  const ways = new Float64Array(graph.nodes);
  const kinds = emptySets(graph.nodes);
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

    const card = cell - firstEnvelopeCell;
    const taken = kinds[tail] ?? NO_CARDS;
    if (card >= 0) {
      const firstOfKind = lowest(kindOf(card));
      kinds[head] = withCard(taken, firstOfKind);
      if (isEmpty(taken)) add(split, head * SLOTS + card - firstOfKind, arriving);
    } else if (!isEmpty(taken)) {
      kinds[head] = taken;
      if (hasSeveral(taken)) continue;
      const source = tail * SLOTS;
      const target = head * SLOTS;
      for (let slot = 0; slot < SLOTS; slot++) {
        add(split, target + slot, (split[source + slot] ?? 0) * weight);
      }
    }
  }
  return { ways, kinds };
}
