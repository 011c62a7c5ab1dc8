import { setTimeout as delay } from 'node:timers/promises';
import type { Table } from './tables/table';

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

/**
 * Each table moves once a period, evenly staggered, however slow the server is. A move that has to
 * wait for its table's last one is timed with that wait.
 */
export async function openLoop(
  tables: readonly Table[],
  periodMillis: number,
  rounds: number,
): Promise<number[]> {
  const millis: number[] = [];
  const latest = tables.map(() => Promise.resolve());
  const startAt = performance.now();
  for (let round = 0; round < rounds; round++) {
    for (const [index, table] of tables.entries()) {
      const early = startAt + (round + index / tables.length) * periodMillis - performance.now();
      if (early > 0) await delay(early);
      const tappedAt = performance.now();
      latest[index] = Promise.resolve(latest[index]).then(async () => {
        millis.push((await table.move()) - tappedAt);
      });
    }
  }
  await Promise.all(latest);
  return millis;
}
