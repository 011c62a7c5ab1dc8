import { automatonOf, DEAD } from './automaton';
import { hasCard } from './card-sets';
import type { Hand } from './constraints';
import { Layer } from './layer';
import { cellNumber } from './tally';

/**
 * Every deal as a path from node 0 to the last node. Each edge gives one card to one holder, and
 * partial deals that can be completed in the same ways share a node.
 */
export interface DealGraph {
  readonly nodes: number;
  readonly edges: number;
  /** Whether any path gets through. */
  readonly complete: boolean;
  /** By edge, in the order of dealing. */
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly cell: Int32Array;
}

function withRoom(numbers: Int32Array, length: number): Int32Array {
  if (length <= numbers.length) return numbers;
  const longer = new Int32Array(length * 2);
  longer.set(numbers);
  return longer;
}

/** Null if the graph could have more than `mostEdges`. */
export function dealGraph(
  hands: readonly Hand[],
  order: readonly number[],
  mostEdges: number,
): DealGraph | null {
  const automata = hands.map((hand) => automatonOf(hand, order));
  const width = automata.length;
  const next = Int32Array.from(automata, ({ start }) => start);
  let from: Int32Array = new Int32Array(256);
  let to: Int32Array = new Int32Array(256);
  let cell: Int32Array = new Int32Array(256);
  let edges = 0;
  let first = 0;
  let layer = new Layer(1, width);
  layer.find(next);

  for (const card of order) {
    const { size, states } = layer;
    const most = size * hands.filter(({ lacks }) => !hasCard(lacks, card)).length;
    if (edges + most > mostEdges) return null;
    const following = new Layer(most, width);
    from = withRoom(from, edges + most);
    to = withRoom(to, edges + most);
    cell = withRoom(cell, edges + most);

    for (let node = 0; node < size; node++) {
      // A holder who cannot skip the card is its only taker, and two such holders leave none.
      let firstTaker = 0;
      let lastTaker = width - 1;
      for (let holder = 0; holder < width; holder++) {
        next[holder] = automata[holder]?.skip[states[node * width + holder] ?? DEAD] ?? DEAD;
        if (next[holder] !== DEAD) continue;
        firstTaker = holder;
        lastTaker = Math.min(lastTaker, holder);
      }
      for (let holder = firstTaker; holder <= lastTaker; holder++) {
        const took = automata[holder]?.take[states[node * width + holder] ?? DEAD] ?? DEAD;
        if (took === DEAD) continue;
        const skipped = next[holder] ?? DEAD;
        next[holder] = took;
        from[edges] = first + node;
        to[edges] = first + size + following.find(next);
        cell[edges++] = cellNumber(holder, card);
        next[holder] = skipped;
      }
    }
    first += size;
    layer = following;
  }
  return { nodes: first + layer.size, edges, complete: layer.size > 0, from, to, cell };
}
