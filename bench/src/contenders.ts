import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createDatabase, query, type PostgresProcess } from '@parlour/testbed';
import { afterwards } from './cleanup';
import type { ContenderName } from './options';
import { Server } from './server';
import { BgioTable } from './tables/bgio';
import { ColyseusTable } from './tables/colyseus';
import { FloorTable } from './tables/floor';
import { ParlourTable } from './tables/parlour';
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
  floor: { title: 'the floor', script: 'floor.js', store: 'postgres', table: FloorTable },
  parlour: { ...parlour, title: 'Parlour, PostgreSQL', store: 'postgres' },
  'parlour-embedded': { ...parlour, title: 'Parlour, embedded', store: 'folder' },
  colyseus: { title: 'Colyseus', script: 'colyseus.js', store: 'memory', table: ColyseusTable },
  bgio: { ...bgio, title: 'boardgame.io, in memory', store: 'memory' },
  'bgio-postgres': { ...bgio, title: 'boardgame.io, PostgreSQL', store: 'postgres' },
} as const satisfies Record<ContenderName, Contender>;

/** Starts a contender on an empty store, which goes when the run ends. */
export async function startServer(
  { script, store }: Contender,
  postgres: PostgresProcess,
): Promise<Server> {
  const env: Record<string, string> = { PARLOUR_RATE_LIMITS: 'off' };
  if (store === 'postgres') {
    const url = await createDatabase(postgres.url);
    // Otherwise its vacuuming and checkpoints would fall in the next contender's window.
    const drop = `DROP DATABASE ${new URL(url).pathname.slice(1)} WITH (FORCE)`;
    afterwards(() => query(postgres.url, drop).then(ignore, ignore));
    env.DATABASE_URL = url;
  }
  const folder = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
  afterwards(() => rmSync(folder, { recursive: true, force: true }));
  return Server.start(script, { ...env, PARLOUR_DATA_DIR: folder });
}

/** After a Ctrl-C, PostgreSQL may have gone first. */
function ignore(): void {}
