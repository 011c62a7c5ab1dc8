import { builtIn, LINE_UP } from '../contenders';
import { ratios } from '../figures';
import { closedLoop } from '../load';
import type { ContenderName } from '../options';
import { figureTable, type Findings } from '../report';
import { measure, memoryARoom, Run, type Bench, type Memory } from '../run';
import type { Table } from '../tables/table';
import { pool, takeTurns, type Entrant, type Result } from '../turns';

const WINDOWS = 5;

type Results = ReadonlyMap<ContenderName, readonly (Result & Memory)[]>;

/** Each run is played in new rooms, from the start of their games. */
async function race(
  bench: Bench,
  names: readonly ContenderName[],
  rooms: number,
): Promise<Results> {
  const { options } = bench;
  const entrants = new Map<ContenderName, Entrant & { run: Run }>();
  for (const name of names.filter((name) => options.contenders.includes(name))) {
    const contender =
      name === 'other' ? options.against && builtIn(options.against) : LINE_UP[name];
    if (!contender) continue;
    const run = await Run.start<Table>(bench, contender);
    await run.warmUp();
    let tables: Table[] = [];
    entrants.set(name, {
      run,
      prepare: async () => void (tables = await run.open(rooms)),
      window: () => measure([run], tables, () => closedLoop(tables, options.moves / WINDOWS)),
    });
  }
  const windows = await takeTurns(entrants, options.repeat, WINDOWS);

  const results = new Map<ContenderName, (Result & Memory)[]>();
  for (const [name, { run }] of entrants) {
    // In rooms of its own, since the forced collections would spare the timed windows theirs.
    const before = await run.server.ask('memory');
    const tables = await run.open(rooms);
    await closedLoop(tables, options.moves);
    const memory = memoryARoom(before, await run.server.ask('memory'), rooms);
    await run.profile(`moves-${name}`, () => closedLoop(tables, options.moves));
    results.set(name, windows.get(name)?.map((ofRun) => ({ ...pool(ofRun), ...memory })) ?? []);
  }
  return results;
}

function tablesOf(results: Results): string[] {
  const base = results.get('floor');
  const rows = [...results].map(([name, runs]) => ({ title: LINE_UP[name].title, runs, base }));
  return [
    figureTable(['cpu', 'payload', 'p50', 'p99', 'heap'], rows, ['cpu']),
    figureTable(['perSecond', 'wire', 'postgresCpu', 'generatorCpu'], rows),
  ];
}

export async function moves(bench: Bench): Promise<Findings> {
  const { rooms, moves: each } = bench.options;
  const ways = ['parlour', 'parlour-quick', 'parlour-futures'] as const;
  const results = await race(bench, ['floor', ...ways, 'parlour-embedded', 'other'], rooms);
  return {
    title: `Moves: ${rooms} rooms in a closed loop, ${each} moves in each`,
    blocks: tablesOf(results),
    targets: ways.map((name) => ({
      what: `${LINE_UP[name].title}: CPU a move, over the floor's`,
      figures: ratios(results.get(name), results.get('floor'), 'cpu'),
      most: 1.5,
    })),
    sizes: ['rooms', 'moves', 'warm-up'],
  };
}

/** With half the rooms, because the slowest makes fewer than 200 moves a second. */
export async function peers(bench: Bench): Promise<Findings> {
  const rooms = Math.ceil(bench.options.rooms / 2);
  const results = await race(
    bench,
    ['floor', 'parlour', 'colyseus', 'bgio', 'bgio-postgres'],
    rooms,
  );
  return {
    title: `Peers: ${rooms} rooms in a closed loop, ${bench.options.moves} moves in each`,
    blocks: tablesOf(results),
    targets: [
      {
        what: "CPU a move, over boardgame.io's on PostgreSQL",
        figures: ratios(results.get('parlour'), results.get('bgio-postgres'), 'cpu'),
        most: 0.1,
      },
    ],
    sizes: ['rooms', 'moves', 'warm-up'],
  };
}
