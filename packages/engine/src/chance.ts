/** The only source of randomness for rules. The server passes a cryptographic one. */
export interface Chance {
  /** A uniform whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
}

export function pick<Item>(chance: Chance, items: readonly Item[]): Item {
  const item = items[chance.below(items.length)];
  if (item === undefined) throw new RangeError('There is nothing to pick from.');
  return item;
}

export function shuffle<Item>(chance: Chance, items: readonly Item[]): Item[] {
  const left = [...items];
  const shuffled: Item[] = [];
  while (left.length > 0) shuffled.push(...left.splice(chance.below(left.length), 1));
  return shuffled;
}

/** Repeatable chance for bots, tests and simulations. It is predictable: never deal with it. */
export function seededChance(seed: number): Chance {
  let counter = scramble(seed);
  return {
    below(bound) {
      counter = (counter + 0x9e3779b9) | 0;
      return Math.floor((scramble(counter) / 2 ** 32) * bound);
    },
  };
}

/** MurmurHash3's 32-bit finaliser. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}
