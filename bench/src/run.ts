import { setTimeout as delay } from 'node:timers/promises';
import type { PostgresProcess } from '@parlour/testbed';
import { afterwards, tidily } from './cleanup';
import { LINE_UP, startServer, type Contender } from './contenders';
import { percentile, medians, type Figures } from './figures';
import { closedLoop, inLanes } from './load';
import type { ContenderName, Options } from './options';
import { postgresCpuMicros } from './postgres-cpu';
import { describeProfile, profileFile } from './profile';
import type { Server } from './server';
import { ParlourTable } from './tables/parlour';
import type { Table } from './tables/table';

const OPENING_AT_ONCE = 16;
/** A slow contender is warm long before it has made the moves that a quick one needs. */
const WARM_UP_MILLIS = 12_000;
/** boardgame.io stores a move after it has shown it, and that work belongs in the window. */
const SETTLE_MILLIS = 100;

export interface Bench {
  readonly options: Options;
  readonly postgres: PostgresProcess;
}

/** A measured window. CPU is in microseconds a move, and bytes are a viewer's for a move. */
export type Window = Figures<
  'cpu' | 'postgresCpu' | 'generatorCpu' | 'payload' | 'wire' | 'p50' | 'p99' | 'perSecond'
>;
export type Memory = Figures<'heap' | 'rss'>;

/** What each of `rooms` new rooms has added, in kB. A process that shrank says nothing of them. */
export function memoryARoom(before: Memory, after: Memory, rooms: number): Memory {
  const growth = (name: keyof Memory): number =>
    after[name] > before[name] ? (after[name] - before[name]) / rooms / 1000 : NaN;
  return { heap: growth('heap'), rss: growth('rss') };
}

/** One life of one contender's server, and the rooms on it. */
export class Run<Kind extends Table = Table> {
  private readonly tables: Kind[] = [];

  private constructor(
    private readonly bench: Bench,
    private readonly contender: Contender<Kind>,
    readonly server: Server,
  ) {
    afterwards(() => this.tables.forEach((table) => table.close()));
  }

  static async start<Kind extends Table>(
    bench: Bench,
    contender: Contender<Kind>,
  ): Promise<Run<Kind>> {
    return new Run(bench, contender, await startServer(contender, bench.postgres));
  }

  async open(rooms: number): Promise<Kind[]> {
    const first = this.tables.length;
    for (let seed = first; seed < first + rooms; seed++) {
      this.tables.push(new this.contender.table(this.server.origin, seed));
    }
    const opened = this.tables.slice(first);
    await inLanes(opened, OPENING_AT_ONCE, (table) => table.open());
    return opened;
  }

  /** Plays in rooms of its own, which stay open so that their leaving disturbs no measurement. */
  async warmUp(): Promise<void> {
    const { options } = this.bench;
    await closedLoop(await this.open(options.rooms), options['warm-up'], WARM_UP_MILLIS);
  }

  /** Measures `load`, which plays on `tables`. Only a window with a name can be profiled. */
  async measure(
    name: string | null,
    tables: readonly Kind[],
    load: () => Promise<number[]>,
  ): Promise<Window> {
    const { server, bench, contender } = this;
    const profiled = name !== null && bench.options.profile && tables[0] instanceof ParlourTable;
    const spentElsewhere = async (): Promise<Figures<'postgres' | 'payload' | 'wire'>> => ({
      postgres: contender.store === 'postgres' ? postgresCpuMicros(bench.postgres.pid) : NaN,
      payload: tables.reduce((bytes, table) => bytes + table.payloadBytes, 0),
      wire: await server.ask('bytesSent'),
    });

    const before = await spentElsewhere();
    if (profiled) await server.ask('startProfile');
    const cpuBefore = await server.ask('cpuMicros');
    const generatorBefore = process.cpuUsage();
    const startAt = performance.now();
    const millis = await load();
    const seconds = (performance.now() - startAt) / 1000;
    const generator = process.cpuUsage(generatorBefore);
    await delay(SETTLE_MILLIS);
    const cpu = (await server.ask('cpuMicros')) - cpuBefore;
    const moves = millis.length;
    if (profiled) {
      const file = profileFile(contender.store === 'folder' ? `${name}-embedded` : name);
      await server.ask('stopProfile', file);
      console.log(describeProfile(file, moves));
    }
    const after = await spentElsewhere();

    for (const table of tables) table.verify();
    const deliveries = moves * (tables[0]?.viewers ?? NaN);
    return {
      cpu: cpu / moves,
      postgresCpu: (after.postgres - before.postgres) / moves,
      generatorCpu: (generator.user + generator.system) / moves,
      payload: (after.payload - before.payload) / deliveries,
      wire: (after.wire - before.wire) / deliveries,
      p50: percentile(millis, 50),
      p99: percentile(millis, 99),
      perSecond: moves / seconds,
    };
  }
}

/** Runs each chosen contender in turn, `--repeat` times over, and gives each one's medians. */
export async function compare<Name extends ContenderName, Result extends object>(
  { options }: Bench,
  entrants: readonly Name[],
  measure: (name: Name) => Promise<Result>,
): Promise<Map<Name, Result>> {
  const names = entrants.filter((name) => options.contenders.includes(name));
  const runs = new Map(names.map((name) => [name, [] as Result[]]));
  for (let repeat = 1; repeat <= options.repeat; repeat++) {
    for (const [name, results] of runs) {
      console.error(`  ${LINE_UP[name].title}, run ${repeat} of ${options.repeat}`);
      results.push(await tidily(() => measure(name)));
    }
  }
  return new Map([...runs].map(([name, results]) => [name, medians(results)]));
}
