import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { messageOf, OperatorError } from '../errors';
import { PrismaClient } from './generated/client';
import { migrate } from './migrate';
import { prismaStore } from './prisma-store';
import type { Store } from './store';

const CONNECT_MILLIS = 3000;
/** Nobody is waiting yet, and a slow machine spends seconds of this loading the server's code. */
const FIRST_CONNECT_MILLIS = 20_000;
/** Long enough for any query of a running server, short enough to tell players of an outage. */
export const QUERY_MILLIS = 5000;

/** A pool that outlives its database: a connection that breaks fails its query and nothing else. */
export function openPool(url: string, config: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_MILLIS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    ...config,
  });
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  return pool;
}

async function migratePostgres(url: string): Promise<void> {
  const pool = openPool(url, { max: 1, connectionTimeoutMillis: FIRST_CONNECT_MILLIS });
  try {
    const client = await pool.connect().catch((error: unknown) => {
      throw new OperatorError(`Cannot reach the database of DATABASE_URL: ${messageOf(error)}`);
    });
    await migrate({
      query: (sql, params) => client.query(sql, params),
      exec: (script) => client.query(script),
    }).finally(() => client.release());
  } finally {
    await pool.end();
  }
}

export async function openPostgres(url: string, queryMillis?: number): Promise<Store> {
  await migratePostgres(url);
  const pool = openPool(url, { max: 8, query_timeout: queryMillis });
  const prisma = new PrismaClient({ adapter: new PrismaPg(pool) });
  return prismaStore(
    prisma,
    (statement) => pool.query(statement),
    () => pool.end(),
  );
}
