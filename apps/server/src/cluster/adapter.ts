import { createAdapter } from '@socket.io/postgres-adapter';
import type pg from 'pg';
import type { SocketServer } from '../sockets/socket-server';
import { openPool, QUERY_MILLIS } from '../store/postgres';

/**
 * Joins the nodes with Socket.IO's Postgres adapter, and gives the function that parts them.
 * The adapter never gives back its listening client when that dies, which would leak one of the
 * pool's slots for each restart of the database.
 */
export function attachAdapter(
  io: SocketServer,
  databaseUrl: string,
  schema: string,
): () => Promise<void> {
  const pool = openPool(databaseUrl, { max: 3, query_timeout: QUERY_MILLIS });
  const listening = new Set<pg.PoolClient>();

  const guarded = {
    query: pool.query.bind(pool),
    async connect(): Promise<pg.PoolClient> {
      const client = await pool.connect();
      const destroy = client.release.bind(client, true);
      listening.add(client);
      client.release = () => {
        if (listening.delete(client)) destroy();
      };
      client.on('error', () => client.release()).on('end', () => client.release());
      return client;
    },
  };
  io.adapter(createAdapter(guarded as pg.Pool, { tableName: `${schema}.socket_io_attachments` }));

  return async () => {
    for (const client of listening) client.removeAllListeners('end').release();
    await pool.end();
  };
}
