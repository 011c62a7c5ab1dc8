import assert from 'node:assert/strict';
import { PostgresProcess } from '@parlour/testbed';
import pg from 'pg';
import { afterwards } from '../cleanup';
import { emptyDatabase, LINE_UP } from '../contenders';
import { each, ratios, sum } from '../figures';
import { headStart, openLoop, PERIOD_MILLIS } from '../load';
import { figureTable, show, type Findings } from '../report';
import { measure, Run, type Bench } from '../run';
import type { Table } from '../tables/table';
import { pool, takeTurns, type Entrant } from '../turns';

const NODES = 4;
/** Three periods are four of a node's rounds of polling. */
const WINDOWS = 3;
/** Enough moves in a mean room to warm each server. */
const HEAD_START = 30;

/** Counts the rooms that the nodes on a database name to each other. */
async function overhear(databaseUrl: string): Promise<() => number> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  afterwards(() => client.end());
  let notices = 0;
  client.on('notification', ({ payload }) => {
    notices += payload?.match(/\["\w+",-?\d+\]/g)?.length ?? 0;
  });
  await client.query('LISTEN "socket.io#/"');
  return () => notices;
}

/** Four servers with their tables kept on them. Without a database to share, each has its own. */
async function fourServers(bench: Bench, shared?: string): Promise<Entrant> {
  const runs: Run[] = [];
  while (runs.length < NODES) runs.push(await Run.start(bench, LINE_UP.parlour, shared));
  const opened = await Promise.all(runs.map((run) => run.open(bench.options['node-rooms'])));
  await Promise.all(opened.map((tables) => headStart(tables, HEAD_START)));
  // Dealt out in rotation, so that all four are busy throughout a window.
  const tables: Table[] = (opened[0] ?? []).flatMap((_, index) =>
    opened.flatMap((own) => own[index] ?? []),
  );
  return { window: () => measure(runs, tables, () => openLoop(tables)) };
}

export async function nodes(bench: Bench): Promise<Findings> {
  const { options } = bench;
  const apart = await fourServers(bench);

  // A PostgreSQL of their own, so that their polling is never counted against the others.
  const starting = PostgresProcess.start();
  afterwards(async () => (await starting).dispose());
  const { url, pid } = await starting;
  const shared = await emptyDatabase(url);
  const heard = await overhear(shared);
  const together = await fourServers({ options, postgres: { url, pid } }, shared);
  assert(heard() > 0, 'Not even arrivals were overheard: the harness needs to listen elsewhere.');

  const entrants = new Map([
    ['apart', apart],
    ['together', together],
  ]);
  for (const entrant of entrants.values()) await entrant.window();
  const heardBefore = heard();
  const [separate = [], joined = []] = (
    await takeTurns(entrants, options.repeat, WINDOWS)
  ).values();
  const notices = (heard() - heardBefore) / sum(joined.flat().map(({ millis }) => millis.length));

  const base = separate.map((windows) => ({ ...pool(windows), notices: NaN }));
  const runs = joined.map((windows) => ({ ...pool(windows), notices }));
  const rows = [
    { title: 'Four separate servers', runs: base },
    { title: 'Four nodes on one database', runs, base },
  ];
  return {
    title: `Nodes: ${show(options['node-rooms'])} rooms kept on each, which move every ${PERIOD_MILLIS / 1000} s`,
    blocks: [
      figureTable(['cpu', 'postgresCpu', 'allCpu', 'p99', 'notices'], rows, ['cpu', 'allCpu']),
    ],
    targets: [
      { what: 'Notices a move among four nodes', figures: each(runs, 'notices'), most: 0 },
      {
        what: "CPU a move on four nodes, over four separate servers'",
        figures: ratios(runs, base, 'cpu'),
        most: 1.15,
      },
      { what: "The same with PostgreSQL's CPU", figures: ratios(runs, base, 'allCpu'), most: 1.15 },
    ],
    sizes: ['node-rooms'],
  };
}
