import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { OperatorError } from '../errors';
import { PrismaClient } from './generated/client';
import { refuseLiveNodes } from './live-nodes';
import { migrate, type Session } from './migrate';
import { deliversNotices, isPooled } from './pooler';
import { refusal, refuseNarrowEncoding, warnOfUnsyncedCommits } from './postgres-refusals';
import { prismaStore } from './prisma-store';
import { enterSchema } from './schema-search';
import type { Store, Use } from './store';

const CONNECT_MILLIS = 3000;
/** Nobody is waiting yet, and a slow machine spends seconds of this loading the server's code. */
const FIRST_CONNECT_MILLIS = 20_000;
/** Long enough for any query of a running server, short enough to tell players of an outage. */
export const QUERY_MILLIS = 5000;

/** The driver takes these modes for verify-full, unless told to follow libpq, and warns at length. */
function withExplicitSslMode(url: string): string {
  if (/[?&]uselibpqcompat=true(&|$)/.test(url)) return url;
  return url.replace(/([?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/g, '$1verify-full');
}

/** A pool that outlives its database: a connection that breaks fails its query and nothing else. */
export function openPool(url: string, config: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool({
    connectionString: withExplicitSslMode(url),
    connectionTimeoutMillis: CONNECT_MILLIS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    ...config,
  });
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  return pool;
}

interface Findings {
  readonly schema: string;
  readonly pooled: boolean;
}

function schemaIn(url: string): string | null {
  const schema = new URLSearchParams(url.split('?')[1]).get('schema') || null;
  if (schema === null || /^[^"\0]{1,63}$/.test(schema)) return schema;
  throw new OperatorError(
    'The schema in DATABASE_URL must be a name of up to 63 characters, without quotes.',
  );
}

async function setUp(client: pg.PoolClient, url: string, use: Use): Promise<Findings> {
  const session: Session = {
    query: (sql, params) => client.query(sql, params),
    exec: (script) => client.query(script),
  };
  // A backup is how rooms leave such a database.
  if (use !== 'backup') await refuseNarrowEncoding(session);
  let schema = '';
  const asked = schemaIn(url);
  await migrate(session, async () => void (schema = await enterSchema(session, asked, use)));
  if (use === 'replace' && asked !== null && schema !== asked) {
    throw new OperatorError(
      `Parlour's tables are in the schema ${schema}, not ${asked}, so nothing was replaced. ` +
        `To replace the rooms there, name it: ?schema=${schema}.`,
    );
  }
  if (use === 'serving') await warnOfUnsyncedCommits(session);
  if (use === 'replace') await refuseLiveNodes(session, schema);
  return { schema, pooled: await isPooled(client) };
}

async function prepare(url: string, use: Use): Promise<Findings> {
  const pool = openPool(url, { max: 1, connectionTimeoutMillis: FIRST_CONNECT_MILLIS });
  let client: pg.PoolClient | undefined;
  try {
    client = await pool.connect();
    return await setUp(client, url, use);
  } catch (error) {
    throw refusal(client ? 'set up' : 'reach', error);
  } finally {
    client?.release();
    await pool.end();
  }
}

export async function openPostgres(url: string, use: Use = 'restore'): Promise<Store> {
  const { schema, pooled } = await prepare(url, use);
  const pool = openPool(url, {
    max: 8,
    query_timeout: use === 'serving' ? QUERY_MILLIS : undefined,
  });
  return prismaStore({
    prisma: new PrismaClient({ adapter: new PrismaPg(pool, { schema }) }),
    // A named statement stays on one server connection, which a pooler may give to anyone next.
    prepared: (statement) => pool.query(pooled ? { ...statement, name: undefined } : statement),
    schema: pg.escapeIdentifier(schema),
    deliversNotices: async () => !pooled || deliversNotices(pool),
    close: () => pool.end(),
  });
}
