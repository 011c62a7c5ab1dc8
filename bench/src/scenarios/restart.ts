import { setTimeout as delay } from 'node:timers/promises';
import type { Figures } from '../figures';
import { inLanes } from '../load';
import type { Server } from '../server';
import type { Line } from '../tables/line';
import type { ParlourTable } from '../tables/parlour';

const GIVE_UP_MILLIS = 120_000;

/** Times are in seconds from the signal. */
export interface Restart extends Figures<'ready' | 'allBack' | 'dialsWhileDown'> {
  /** The cause of each thing that went wrong once the server was ready. */
  readonly errors: readonly string[];
}

/** Socket.IO's backoff, with the delays that Parlour's client sets. */
function backoffMillis(attempt: number): number {
  return Math.min(2000, 250 * 2 ** attempt * (0.5 + Math.random()));
}

/** Stops the server with SIGTERM and starts it again, while every socket dials until it is back. */
export async function restart(server: Server, tables: readonly ParlourTable[]): Promise<Restart> {
  const turns = tables.map((table) => table.turn);
  const errors: string[] = [];
  const startAt = performance.now();
  const seconds = (): number => (performance.now() - startAt) / 1000;
  let stopped = false;
  let ready = NaN;
  let dialsWhileDown = 0;

  async function comeBack(line: Line): Promise<void> {
    for (let attempt = 0; performance.now() < startAt + GIVE_UP_MILLIS; attempt++) {
      await line.ended;
      await delay(backoffMillis(attempt));
      try {
        await line.reopen();
        if (stopped) return;
      } catch (error) {
        const { message } = error as Error;
        // A refusal can be heard late, but only a server that is down refuses.
        if (Number.isNaN(ready) || message === 'ECONNREFUSED') dialsWhileDown++;
        else errors.push(message);
      }
    }
    errors.push('never came back');
  }

  async function bounce(): Promise<void> {
    await server.stop('SIGTERM');
    stopped = true;
    await server.launch();
    ready = seconds();
  }

  await Promise.all([bounce(), ...tables.flatMap((table) => table.lines.map(comeBack))]);
  if (errors.includes('never came back')) return { ready, allBack: NaN, dialsWhileDown, errors };
  const allBack = seconds();

  await inLanes(tables, 50, async (table, index) => {
    if (table.turn !== turns[index]) errors.push('a move was lost');
    await table.move();
    table.verify();
  });
  return { ready, allBack, dialsWhileDown, errors };
}
