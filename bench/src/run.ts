import { setTimeout as delay } from 'node:timers/promises';
import { afterwards } from './cleanup';
import { startServer, type Contender } from './contenders';
import { sum, type Figures } from './figures';
import { closedLoop, inLanes } from './load';
import type { Options } from './options';
import { postgresCpuMicros } from './postgres-cpu';
import { describeProfile, profileFile } from './profile';
import type { Server } from './server';
import { ParlourTable } from './tables/parlour';
import type { Table } from './tables/table';
import type { Tally } from './turns';

const OPENING_AT_ONCE = 16;
/** A slow contender is warm long before it has made the moves that a quick one needs. */
const WARM_UP_MILLIS = 12_000;
/** boardgame.io stores a move after it has shown it, and that work belongs in the window. */
const SETTLE_MILLIS = 100;

export interface Bench {
  readonly options: Options;
  readonly postgres: { readonly url: string; readonly pid: number | undefined };
}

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
    readonly bench: Bench,
    readonly contender: Contender<Kind>,
    readonly server: Server,
  ) {
    afterwards(() => this.tables.forEach((table) => table.close()));
  }

  static async start<Kind extends Table>(
    bench: Bench,
    contender: Contender<Kind>,
    sharedDatabase?: string,
  ): Promise<Run<Kind>> {
    return new Run(
      bench,
      contender,
      await startServer(contender, bench.postgres.url, sharedDatabase),
    );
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

  /** With `--profile`, prints where Parlour spends its time under `load`. Nothing else is measured then. */
  async profile(name: string, load: () => Promise<unknown>): Promise<void> {
    if (!this.bench.options.profile || !(this.tables[0] instanceof ParlourTable)) return;
    await this.server.ask('startProfile');
    await load();
    const file = profileFile(name);
    await this.server.ask('stopProfile', file);
    console.log(describeProfile(file));
  }
}

/** One window: what `load`, which plays on `tables`, costs these servers of one kind together. */
export async function measure(
  runs: readonly Run[],
  tables: readonly Table[],
  load: () => Promise<number[]>,
): Promise<Tally> {
  const total = async (ask: 'bytesSent' | 'cpuMicros'): Promise<number> =>
    sum(await Promise.all(runs.map(({ server }) => server.ask(ask))));
  const [first] = runs;
  const spentElsewhere = async (): Promise<Figures<'postgres' | 'payload' | 'wire'>> => ({
    postgres:
      first?.contender.store === 'postgres' ? postgresCpuMicros(first.bench.postgres.pid) : NaN,
    payload: sum(tables.map((table) => table.payloadBytes)),
    wire: await total('bytesSent'),
  });

  const before = await spentElsewhere();
  const cpuBefore = await total('cpuMicros');
  const generatorBefore = process.cpuUsage();
  const startAt = performance.now();
  const millis = await load();
  const seconds = (performance.now() - startAt) / 1000;
  const generator = process.cpuUsage(generatorBefore);
  await delay(SETTLE_MILLIS);
  const cpu = (await total('cpuMicros')) - cpuBefore;
  const after = await spentElsewhere();

  for (const table of tables) table.verify();
  const viewers = tables[0]?.viewers ?? NaN;
  return {
    millis,
    seconds,
    cpu,
    postgresCpu: after.postgres - before.postgres,
    generatorCpu: generator.user + generator.system,
    payload: (after.payload - before.payload) / viewers,
    wire: (after.wire - before.wire) / viewers,
  };
}
