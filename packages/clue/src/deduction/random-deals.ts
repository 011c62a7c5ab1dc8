import type { Chance } from '@parlour/engine';
import { DECK_SIZE } from '../deck';
import { DECK, NO_CARDS, numbersIn, union, without } from './card-sets';
import { handsOf } from './constraints';
import { dealGraph } from './deal-graph';
import { dealingOrder } from './dealing-order';
import type { Position } from './facts';
import { applySimpleRules } from './simple-rules';
import { add } from './tally';

const FINENESS = 2 ** 30;

/** For each card's number, the number of its holder. */
export type Deal = Uint8Array;

/** Deals that fit a position, each as likely as any other. None if the position is impossible. */
export function randomDeals(position: Position, count: number, chance: Chance): Deal[] {
  const hands = handsOf(position);
  if (!applySimpleRules(hands)) return [];
  const placed = hands.slice(0, -1).reduce((set, hand) => union(set, hand.has), NO_CARDS);
  const graph = dealGraph(hands, dealingOrder(hands, without(DECK, placed)), Infinity);
  if (!graph?.complete) return [];

  // The edges that leave a node are side by side, so a walk needs only the first of them.
  const end = graph.nodes - 1;
  const waysOn = new Float64Array(graph.nodes).fill(1, end);
  const firstEdge = new Int32Array(graph.nodes);
  for (let edge = graph.edges - 1; edge >= 0; edge--) {
    const from = graph.from[edge] ?? 0;
    add(waysOn, from, waysOn[graph.to[edge] ?? 0] ?? 0);
    firstEdge[from] = edge;
  }
  const known = new Uint8Array(DECK_SIZE);
  hands.forEach(({ has }, holder) => numbersIn(has).forEach((card) => (known[card] = holder)));

  return Array.from({ length: count }, () => {
    const deal = known.slice();
    for (let node = 0; node !== end;) {
      let edge = (firstEdge[node] ?? 0) - 1;
      let ways = ((waysOn[node] ?? 0) * chance.below(FINENESS)) / FINENESS;
      while (ways >= 0) ways -= waysOn[(node = graph.to[++edge] ?? end)] ?? 0;
      const cell = graph.cell[edge] ?? 0;
      deal[cell % DECK_SIZE] = Math.floor(cell / DECK_SIZE);
    }
    return deal;
  });
}
