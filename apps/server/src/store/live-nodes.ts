import { setTimeout as delay } from 'node:timers/promises';
import pg from 'pg';
import { OperatorError } from '../errors';
import type { Session } from './migrate';
import { IS_ALIVE } from './node-queries';

const LOOK_MILLIS = 250;

/** A node that has just stopped looks alive for some seconds, so this waits for a beat or for none. */
export async function refuseLiveNodes(session: Session, schema: string): Promise<void> {
  const lastBeat = async (): Promise<string | null> => {
    const { rows } = await session.query(
      `SELECT max(seen_at)::text AS at FROM ${pg.escapeIdentifier(schema)}.nodes WHERE ${IS_ALIVE}`,
    );
    return (rows as [{ at: string | null }])[0].at;
  };
  const first = await lastBeat();
  for (let beat = first; beat !== null; beat = await lastBeat()) {
    if (beat !== first) {
      throw new OperatorError(
        'Parlour is running on that database, so nothing was replaced. Stop every node first.',
      );
    }
    await delay(LOOK_MILLIS);
  }
}
