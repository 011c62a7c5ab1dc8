import { setTimeout as delay } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import type { Table } from './tables/table';

/** How often a room moves when people play. */
export const PERIOD_MILLIS = 4000;

/** The generator's own full collections would count as the server's latency, so it makes few. */
export function collectRarely(): void {
  setFlagsFromString('--heap-growing-percent=400');
}

/** Does `work` for each item, no more than `width` at a time. */
export async function inLanes<Item>(
  items: readonly Item[],
  width: number,
  work: (item: Item, index: number) => Promise<unknown>,
): Promise<void> {
  const queue = items.entries();
  const lane = async (): Promise<void> => {
    for (const [index, item] of queue) await work(item, index);
  };
  await Promise.all(Array.from({ length: width }, lane));
}

/** Each table moves again as soon as its last move is shown. Gives each move's milliseconds. */
export async function closedLoop(
  tables: readonly Table[],
  moves: number,
  mostMillis = Infinity,
): Promise<number[]> {
  const stopAt = performance.now() + mostMillis;
  const millis: number[] = [];
  await inLanes(tables, tables.length, async (table) => {
    for (let made = 0; made < moves && performance.now() < stopAt; made++) {
      const tappedAt = performance.now();
      millis.push((await table.move()) - tappedAt);
    }
  });
  return millis;
}

/** Each table moves once in a period, evenly staggered, however slow the server is. */
export async function openLoop(tables: readonly Table[]): Promise<number[]> {
  const moves: Promise<number>[] = [];
  const startAt = performance.now();
  for (const [index, table] of tables.entries()) {
    const early = startAt + (index / tables.length) * PERIOD_MILLIS - performance.now();
    if (early > 0) await delay(early);
    const tappedAt = performance.now();
    moves.push(table.move().then((shownAt) => shownAt - tappedAt));
  }
  return Promise.all(moves);
}

/** Moves in each table, `mean` on average. Uneven, so that they are not all at one step of a turn. */
export function headStart(tables: readonly Table[], mean: number): Promise<void> {
  return inLanes(tables, 50, (table, index) => closedLoop([table], index % (2 * mean + 1)));
}
