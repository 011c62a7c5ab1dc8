import { OBJECTS_ON_A_BOARD } from '../../boards';
import type { Jotting } from '../notes';
import type { Offer } from '../row';

/** One way to see a sheet as boards, with what was guessed and left out on the way. */
export interface Reading {
  readonly offers: readonly Offer[];
  readonly jottings: readonly Jotting[];
  /** Nothing marks these off as boards, so a sheet of notes could be read this way too. */
  readonly isLoose?: boolean;
}

export function isSix(objects: readonly unknown[]): boolean {
  return objects.length === OBJECTS_ON_A_BOARD;
}

/** Meant for a board, by someone who may have miscounted. */
export function isAboutSix(objects: readonly unknown[]): boolean {
  return Math.abs(objects.length - OBJECTS_ON_A_BOARD) <= 1;
}

/** Long enough for a board, even if one is missing. */
export function isListLong(items: readonly unknown[]): boolean {
  return items.length >= OBJECTS_ON_A_BOARD - 1;
}

export function isWhole({ offers }: Reading): boolean {
  return offers.length > 0 && offers.every(({ objects }) => isSix(objects));
}

export function most<Item>(items: readonly Item[], holds: (item: Item) => boolean): boolean {
  return items.filter(holds).length > items.length / 2;
}

/** The items in runs. A new one begins wherever `begins` says so. */
export function runsOf<Item>(
  items: readonly Item[],
  begins: (item: Item, before: Item) => boolean,
): Item[][] {
  const runs: Item[][] = [];
  for (const [index, item] of items.entries()) {
    const before = items[index - 1];
    if (before === undefined || begins(item, before)) runs.push([]);
    runs.at(-1)?.push(item);
  }
  return runs;
}

/** The items by key, in the order that the keys first come. */
export function groupsOf<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
