import { automatonOf, DEAD, type Automaton } from './automaton';
import type { Hand } from './constraints';

/**
 * Every deal as a path from node 0 to the last node. Each edge gives one card to one holder, and
 * partial deals that can be completed in the same ways share a node.
 */
export interface DealGraph {
  readonly nodes: number;
  /** Whether any path gets through. */
  readonly complete: boolean;
  /** By edge, in the order of the cards. */
  readonly from: readonly number[];
  readonly to: readonly number[];
  readonly holder: readonly number[];
  /** The first edge of each card in the order, and then the number of edges. */
  readonly firstEdge: readonly number[];
}

/** The nodes after one more card: a state of each hand's automaton, side by side. */
class Layer {
  readonly states: number[] = [];
  size = 0;
  private readonly slots: Int32Array;

  constructor(most: number) {
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(most + 1)));
  }

  /** The node with these states, added if it is new. */
  find(states: readonly number[]): number {
    const width = states.length;
    let hash = 0;
    for (let at = 0; at < width; at++) hash = Math.imul(hash ^ (states[at] ?? 0), 0x9e3779b1);
    for (hash ^= hash >>> 15; ; hash++) {
      const slot = hash & (this.slots.length - 1);
      const node = (this.slots[slot] ?? 0) - 1;
      if (node < 0) {
        for (let at = 0; at < width; at++) this.states.push(states[at] ?? 0);
        this.slots[slot] = ++this.size;
        return this.size - 1;
      }
      let same = 0;
      while (same < width && this.states[node * width + same] === states[same]) same++;
      if (same === width) return node;
    }
  }
}

/** Null if the graph would have more than `mostEdges`. */
export function dealGraph(
  hands: readonly Hand[],
  order: readonly number[],
  mostEdges: number,
): DealGraph | null {
  const automata: Automaton[] = hands.map((hand) => automatonOf(hand, order));
  const width = automata.length;
  const from: number[] = [];
  const to: number[] = [];
  const holder: number[] = [];
  const firstEdge = [0];
  const next = automata.map(({ start }) => start);
  let layer = new Layer(1);
  layer.find(next);
  let first = 0;

  while (firstEdge.length <= order.length) {
    const following = new Layer(layer.size * width);
    for (let node = 0; node < layer.size; node++) {
      let mustTake = 0;
      for (let hand = 0; hand < width; hand++) {
        next[hand] = automata[hand]?.skip[layer.states[node * width + hand] ?? DEAD] ?? DEAD;
        if (next[hand] === DEAD) mustTake |= 1 << hand;
      }
      for (let hand = 0; hand < width; hand++) {
        if ((mustTake & ~(1 << hand)) !== 0) continue;
        const took = automata[hand]?.take[layer.states[node * width + hand] ?? DEAD] ?? DEAD;
        if (took === DEAD) continue;
        const skipped = next[hand] ?? DEAD;
        next[hand] = took;
        from.push(first + node);
        to.push(first + layer.size + following.find(next));
        holder.push(hand);
        next[hand] = skipped;
      }
      if (from.length > mostEdges) return null;
    }
    first += layer.size;
    layer = following;
    firstEdge.push(from.length);
  }
  return { nodes: first + layer.size, complete: layer.size > 0, from, to, holder, firstEdge };
}
