import { LINE_UP } from '../contenders';
import { startDriver, type Driver } from '../driver';
import { ratios, type Figures } from '../figures';
import { SEATS } from '../like-clue';
import { PERIOD_MILLIS } from '../load';
import { figureTable, show, type Findings } from '../report';
import { memoryARoom, type Bench, type Memory } from '../run';
import { pool, takeTurns, type Result } from '../turns';
import type { Restart } from './restart';

const ENTRANTS = ['floor', 'parlour'] as const;
type Name = (typeof ENTRANTS)[number];

interface Outcome {
  readonly runs: readonly (Result & Memory & Figures<'wholeRss'>)[];
  /** All the runs as one. */
  readonly whole: Result;
}

function describeRestart({ ready, allBack, dialsWhileDown, errors }: Restart): string {
  const causes = [...new Set(errors)].map(
    (cause) => `${cause} × ${errors.filter((other) => other === cause).length}`,
  );
  return (
    `Restart: Parlour was ready ${show(ready)} s after SIGTERM, and every socket had its view ` +
    `after ${show(allBack)} s. ${show(dialsWhileDown)} dials found it down. ` +
    `Errors once it was ready: ${causes.join(', ') || 'none'}.`
  );
}

export async function crowd(bench: Bench): Promise<Findings> {
  const { options } = bench;
  const rooms = { few: Math.ceil(options.crowd / 10), all: options.crowd };
  const rounds = Math.ceil((options.seconds * 1000) / PERIOD_MILLIS);

  const drivers = new Map<Name, Driver>();
  const memories = new Map<Name, Memory>();
  for (const name of ENTRANTS.filter((name) => options.contenders.includes(name))) {
    const driver = startDriver();
    await driver('start', { bench, name });
    drivers.set(name, driver);
    memories.set(name, await driver('memory'));
  }

  async function growTo(
    size: number,
    added: number,
    windowsARun: number,
  ): Promise<Map<Name, Outcome>> {
    for (const driver of drivers.values()) await driver('growTo', size);
    for (const driver of drivers.values()) await driver('window');
    const entrants = new Map(
      [...drivers].map(([name, driver]) => [name, { window: () => driver('window') }]),
    );
    const windows = await takeTurns(entrants, options.repeat, windowsARun);

    const outcomes = new Map<Name, Outcome>();
    for (const [name, driver] of drivers) {
      // Since the last size, by when the server has given back what its start and warm-up took.
      const now = await driver('memory');
      const memory = {
        ...memoryARoom(memories.get(name) ?? now, now, added),
        wholeRss: now.rss / 1e6,
      };
      memories.set(name, now);
      const made = windows.get(name) ?? [];
      outcomes.set(name, {
        runs: made.map((run) => ({ ...pool(run), ...memory })),
        whole: pool(made.flat()),
      });
    }
    return outcomes;
  }

  const results = {
    few: await growTo(rooms.few, rooms.few, Math.ceil(rounds / 3)),
    all: await growTo(rooms.all, rooms.all - rooms.few, rounds),
  };
  await drivers.get('parlour')?.('profile');
  const restarted = options.restart ? await drivers.get('parlour')?.('restart') : undefined;

  const rows = (['few', 'all'] as const).flatMap((size) =>
    [...results[size]].map(([name, { runs }]) => ({
      title: `${LINE_UP[name].title}, ${show(rooms[size])} rooms`,
      runs,
      base: results[size].get('floor')?.runs,
    })),
  );
  const [floor, parlour] = ENTRANTS.map((name) => results.all.get(name));
  const overFloor = (name: 'p99' | 'heap' | 'rss'): number[] =>
    ratios(parlour?.runs, floor?.runs, name);
  const at = `at ${show(rooms.all)} rooms`;
  const tails = [...results.all].map(
    ([name, { whole }]) =>
      `${show(whole.p99)} and ${show(whole.slowest)} ms (${LINE_UP[name].title})`,
  );
  return {
    title: `Crowd: each room moves every ${PERIOD_MILLIS / 1000} s, ${rounds} times in a run`,
    blocks: [
      figureTable(['cpu', 'p50', 'p99', 'heap', 'wholeRss'], rows, ['cpu', 'p99']),
      figureTable(['rss', 'perSecond', 'postgresCpu', 'generatorCpu'], rows),
      `With all runs ${at} taken as one, p99 and the slowest move are ${tails.join(', and ')}.`,
      ...(restarted ? [describeRestart(restarted)] : []),
    ],
    targets: [
      { what: `p99 ${at}, over the floor's`, figures: overFloor('p99'), most: 2 },
      { what: `Heap a room ${at}, over the floor's`, figures: overFloor('heap'), most: 1.5 },
      { what: `RSS a room ${at}, over the floor's`, figures: overFloor('rss'), most: 1.5 },
      {
        what: `CPU a move ${at}, over that at ${show(rooms.few)}`,
        figures: ratios(parlour?.runs, results.few.get('parlour')?.runs, 'cpu'),
        most: 1,
      },
      {
        what: `Errors as ${show(rooms.all * SEATS)} sockets reconnect after a restart`,
        figures: restarted ? [restarted.errors.length] : [],
        most: 0,
      },
    ],
    sizes: ['crowd', 'seconds', 'warm-up', 'head-start'],
  };
}
