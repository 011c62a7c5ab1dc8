import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createDatabase, query } from '@parlour/testbed';
import { afterwards } from './cleanup';
import type { ContenderName } from './options';
import { Server } from './server';
import { BgioTable } from './tables/bgio';
import { ColyseusTable } from './tables/colyseus';
import { FloorTable } from './tables/floor';
import { FuturesTable, ParlourTable, QuickTable } from './tables/parlour';
import type { Table } from './tables/table';

export interface Contender<Kind extends Table = Table> {
  readonly title: string;
  readonly script: string;
  readonly store: 'postgres' | 'folder' | 'memory';
  readonly table: new (origin: string, seed: number) => Kind;
}

const parlour = { script: '../../dist/parlour.js', table: ParlourTable };
const bgio = { script: 'bgio.js', table: BgioTable };

export const LINE_UP = {
  floor: { title: 'The floor', script: 'floor.js', store: 'postgres', table: FloorTable },
  parlour: { ...parlour, title: 'Parlour, PostgreSQL', store: 'postgres' },
  'parlour-quick': {
    ...parlour,
    title: 'Parlour, Quick Clue',
    store: 'postgres',
    table: QuickTable,
  },
  'parlour-futures': {
    ...parlour,
    title: 'Parlour, Futures',
    store: 'postgres',
    table: FuturesTable,
  },
  'parlour-embedded': { ...parlour, title: 'Parlour, embedded', store: 'folder' },
  other: { ...parlour, title: 'The other checkout, PostgreSQL', store: 'postgres' },
  colyseus: { title: 'Colyseus', script: 'colyseus.js', store: 'memory', table: ColyseusTable },
  bgio: { ...bgio, title: 'boardgame.io, in memory', store: 'memory' },
  'bgio-postgres': { ...bgio, title: 'boardgame.io, PostgreSQL', store: 'postgres' },
} as const satisfies Record<ContenderName, Contender>;

/** Parlour as it is built in another folder. */
export function builtIn(checkout: string): Contender {
  return { ...LINE_UP.other, script: pathToFileURL(join(checkout, 'dist/parlour.js')).href };
}

/** It is dropped afterwards, or its vacuuming and checkpoints would fall in the next scenario. */
export async function emptyDatabase(postgresUrl: string): Promise<string> {
  const url = await createDatabase(postgresUrl);
  const drop = `DROP DATABASE ${new URL(url).pathname.slice(1)} WITH (FORCE)`;
  afterwards(() => query(postgresUrl, drop).then(ignore, ignore));
  return url;
}

/** Starts a contender, on an empty store unless it is given a database to share. */
export async function startServer(
  { script, store }: Contender,
  postgresUrl: string,
  shared?: string,
): Promise<Server> {
  const env: Record<string, string> = { PARLOUR_RATE_LIMITS: 'off' };
  if (store === 'postgres') env.DATABASE_URL = shared ?? (await emptyDatabase(postgresUrl));
  const folder = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
  afterwards(() => rmSync(folder, { recursive: true, force: true }));
  return Server.start(script, { ...env, PARLOUR_DATA_DIR: folder });
}

/** After a Ctrl-C, PostgreSQL may have gone first. */
function ignore(): void {}
