/** The nodes after one more card: a state of each hand's automaton, side by side. */
export class Layer {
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
