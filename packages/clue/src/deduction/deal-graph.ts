import { automatonOf, DEAD } from './automaton';
import type { Hand } from './constraints';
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

/** The nodes after one more card: a state of each hand's automaton, side by side. */
class Layer {
  size = 0;
  readonly states: Int32Array;
  private readonly slots: Int32Array;

  constructor(most: number, width: number) {
    this.states = new Int32Array(most * width);
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(most + 1)));
  }

  /** The node with these states, added if it is new. */
  find(states: Int32Array): number {
    const width = states.length;
    let hash = 0;
    for (let at = 0; at < width; at++) hash = Math.imul(hash ^ (states[at] ?? 0), 0x9e3779b1);
    for (hash ^= hash >>> 15; ; hash++) {
      const slot = hash & (this.slots.length - 1);
      const node = (this.slots[slot] ?? 0) - 1;
      if (node < 0) {
        for (let at = 0; at < width; at++) this.states[this.size * width + at] = states[at] ?? 0;
        this.slots[slot] = ++this.size;
        return this.size - 1;
      }
      let same = 0;
      while (same < width && this.states[node * width + same] === states[same]) same++;
      if (same === width) return node;
    }
  }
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
    const most = size * hands.filter(({ lacks }) => (lacks & (1 << card)) === 0).length;
    if (edges + most > mostEdges) return null;
    const following = new Layer(most, width);
    from = withRoom(from, edges + most);
    to = withRoom(to, edges + most);
    cell = withRoom(cell, edges + most);

    for (let node = 0; node < size; node++) {
      let mustTake = 0;
      for (let holder = 0; holder < width; holder++) {
        next[holder] = automata[holder]?.skip[states[node * width + holder] ?? DEAD] ?? DEAD;
        if (next[holder] === DEAD) mustTake |= 1 << holder;
      }
      for (let holder = 0; holder < width; holder++) {
        if ((mustTake & ~(1 << holder)) !== 0) continue;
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
