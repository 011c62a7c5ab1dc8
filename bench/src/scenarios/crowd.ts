import { LINE_UP } from '../contenders';
import { ratio } from '../figures';
import { SEATS } from '../like-clue';
import { closedLoop, inLanes, openLoop } from '../load';
import { figureTable, show, type Findings } from '../report';
import { compare, memoryARoom, Run, type Bench, type Memory, type Window } from '../run';
import { ParlourTable } from '../tables/parlour';
import type { Table } from '../tables/table';
import { restart, type Restart } from './restart';

const PERIOD_MILLIS = 4000;
const NO_RESTART: Restart = { ready: NaN, allBack: NaN, dialsWhileDown: NaN, errors: [] };

function describeRestart({ ready, allBack, dialsWhileDown, errors }: Restart): string {
  const causes = [...new Set(errors)].map(
    (cause) => `${cause} × ${errors.filter((other) => other === cause).length}`,
  );
  return (
    `Restart: Parlour was ready ${show(ready)} s after SIGTERM, and every socket had its view ` +
    `after ${show(allBack)} s. ${show(dialsWhileDown)} dials found it down. ` +
    `Errors once it was ready, in all runs: ${causes.join(', ') || 'none'}.`
  );
}

export async function crowd(bench: Bench): Promise<Findings> {
  const { options } = bench;
  const rooms = { few: Math.ceil(options.crowd / 10), all: options.crowd };
  const rounds = Math.ceil((options.seconds * 1000) / PERIOD_MILLIS);

  const results = await compare(bench, ['floor', 'parlour'], async (name) => {
    const run = await Run.start<Table>(bench, LINE_UP[name]);
    await run.warmUp();
    let memory = await run.server.ask('memory');
    const tables: Table[] = [];

    async function growTo(size: number): Promise<Window & Memory & { wholeRss: number }> {
      const added = await run.open(size - tables.length);
      tables.push(...added);
      // Uneven, so that the rooms are not all at the same step of a turn.
      const headStart = (index: number): number => index % (2 * options['head-start'] + 1);
      await inLanes(added, 50, (table, index) => closedLoop([table], headStart(index)));
      await openLoop(tables, PERIOD_MILLIS, 1);
      const load = (): Promise<number[]> => openLoop(tables, PERIOD_MILLIS, rounds);
      const window = await run.measure(`crowd-${size}`, tables, load);
      // Since the last size, by when the server has given back what its start and warm-up took.
      const before = memory;
      memory = await run.server.ask('memory');
      return {
        ...window,
        ...memoryARoom(before, memory, added.length),
        wholeRss: memory.rss / 1e6,
      };
    }

    const few = await growTo(rooms.few);
    const all = await growTo(rooms.all);
    const parlours = tables.filter((table) => table instanceof ParlourTable);
    const restarts = options.restart && parlours.length > 0;
    return { few, all, restart: restarts ? await restart(run.server, parlours) : NO_RESTART };
  });

  const floor = results.get('floor');
  const parlour = results.get('parlour');
  const restarted = options.restart ? parlour?.restart : undefined;
  const rows = (['few', 'all'] as const).flatMap((size) =>
    [...results].map(([name, result]) => ({
      title: `${LINE_UP[name].title}, ${show(rooms[size])} rooms`,
      figures: result[size],
      base: floor?.[size],
    })),
  );
  const overFloor = (name: 'p99' | 'heap' | 'rss'): number =>
    ratio(parlour?.all[name], floor?.all[name]);
  const at = `at ${show(rooms.all)} rooms`;
  return {
    title: `Crowd: each room moves every ${PERIOD_MILLIS / 1000} s, ${rounds} times`,
    blocks: [
      figureTable(['cpu', 'p50', 'p99', 'heap', 'rss'], rows),
      figureTable(['wholeRss', 'perSecond', 'postgresCpu', 'generatorCpu'], rows),
      ...(restarted ? [describeRestart(restarted)] : []),
    ],
    targets: [
      { what: `p99 ${at}, over the floor's`, figure: overFloor('p99'), most: 2 },
      { what: `heap a room ${at}, over the floor's`, figure: overFloor('heap'), most: 1.5 },
      { what: `RSS a room ${at}, over the floor's`, figure: overFloor('rss'), most: 1.5 },
      {
        what: `CPU a move ${at}, over that at ${show(rooms.few)}`,
        figure: ratio(parlour?.all.cpu, parlour?.few.cpu),
        most: 1,
      },
      {
        what: `errors as ${show(rooms.all * SEATS)} sockets reconnect after a restart`,
        figure: restarted?.errors.length ?? NaN,
        most: 0,
      },
    ],
    sizes: ['crowd', 'seconds', 'warm-up', 'head-start'],
  };
}
