import { Api } from '@parlour/client';
import { createDatabase } from '@parlour/testbed';
import { inject, onTestFinished } from 'vitest';
import { readConfig, type Flag } from '../../src/config';
import { startServer, type Parts } from '../../src/server';
import { openPostgres } from '../../src/store/postgres';
import type { Store } from '../../src/store/store';
import { ManualTime } from './manual-time';

export function freshDatabase() {
  return createDatabase(inject('postgresUrl'));
}

let shared: Promise<string> | undefined;

interface Options extends Omit<Parts, 'store'> {
  /** By default, one that the tests of a file share. */
  database?: string;
  flags?: Partial<Record<Flag, string>>;
  /** Stands between the node and its real store. */
  meddle?: (store: Store) => Partial<Store>;
}

export type TestNode = Awaited<ReturnType<typeof startNode>>;

/** A real server in this process, on PostgreSQL, on manual time, until the test ends. */
export async function startNode({ database, flags, meddle, ...parts }: Options = {}) {
  database ??= await (shared ??= freshDatabase());
  const defaults = { host: '127.0.0.1', port: '0', 'rate-limits': 'off', 'database-url': database };
  const config = readConfig({ ...defaults, ...flags }, {});
  const store = await openPostgres(database);
  const time = new ManualTime();
  const log: string[] = [];
  const server = await startServer(config, {
    store: { ...store, ...meddle?.(store) },
    time,
    logSink: { write: (line) => log.push(line) },
    ...parts,
  }).catch(async (error) => {
    await store.close();
    throw error;
  });

  let closing: Promise<void> | undefined;
  const close = () => (closing ??= server.close().then(() => store.close()));
  onTestFinished(close);
  const origin = `http://127.0.0.1:${server.port}`;
  const api = new Api(origin);
  return {
    origin,
    port: server.port,
    api,
    time: (parts.time ?? time) as ManualTime,
    log,
    database,
    store,
    close,
  };
}
