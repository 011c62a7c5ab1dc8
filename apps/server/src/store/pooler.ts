import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type pg from 'pg';

const ECHO_MILLIS = 1500;

/** A pooler greets a client with a process id of its own making, as it has no server for it yet. */
export async function isPooled(client: pg.PoolClient): Promise<boolean> {
  const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
  return rows[0]?.pid !== (client as { processID?: number }).processID;
}

/** Whether a notice comes back. A pooler in transaction mode accepts LISTEN, and delivers nothing. */
export async function deliversNotices(pool: pg.Pool): Promise<boolean> {
  const channel = `parlour_${randomBytes(8).toString('hex')}`;
  const listener = await pool.connect();
  try {
    await listener.query(`LISTEN ${channel}`);
    const heard = once(listener, 'notification', { signal: AbortSignal.timeout(ECHO_MILLIS) });
    await Promise.all([heard, pool.query(`NOTIFY ${channel}`)]);
    return true;
  } catch {
    return false;
  } finally {
    listener.release(true);
  }
}
