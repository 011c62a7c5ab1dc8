// One contender's crowd, in a process of its own: two crowds' sockets are more than one may have open.
import { cleanUpOnExit, leave } from './cleanup';
import { LINE_UP } from './contenders';
import { collectRarely, headStart, openLoop } from './load';
import type { ContenderName } from './options';
import { measure, Run, type Bench, type Memory } from './run';
import { restart, type Restart } from './scenarios/restart';
import { ParlourTable } from './tables/parlour';
import type { Table } from './tables/table';
import type { Tally } from './turns';

const PROFILED_ROUNDS = 5;

collectRarely();
cleanUpOnExit();
process.on('disconnect', () => void leave(0));

let run: Run;
const tables: Table[] = [];

const orders = {
  async start({ bench, name }: { bench: Bench; name: ContenderName }): Promise<void> {
    run = await Run.start<Table>(bench, LINE_UP[name]);
    await run.warmUp();
  },

  async growTo(rooms: number): Promise<void> {
    const added = await run.open(rooms - tables.length);
    tables.push(...added);
    await headStart(added, run.bench.options['head-start']);
  },

  window: (): Promise<Tally> => measure([run], tables, () => openLoop(tables)),
  memory: (): Promise<Memory> => run.server.ask('memory'),

  profile: (): Promise<void> =>
    run.profile('crowd', async () => {
      for (let round = 0; round < PROFILED_ROUNDS; round++) await openLoop(tables);
    }),

  restart: (): Promise<Restart> =>
    restart(
      run.server,
      tables.filter((table) => table instanceof ParlourTable),
    ),
};

export type Orders = typeof orders;

process.on('message', async ({ order, argument }: { order: keyof Orders; argument: never }) => {
  process.send?.({ answer: await orders[order](argument) });
});
