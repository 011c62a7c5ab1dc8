import { availableParallelism } from 'node:os';
import type { BotView } from '@parlour/engine';
import type { FastifyBaseLogger } from 'fastify';
import { describeFault } from '../errors';
import type { Minds } from '../rooms/world';
import { ThreadPool } from '../thread-pool';

export interface Question {
  readonly game: string;
  readonly view: BotView;
  readonly seed: number;
}

const MOST_THREADS = 4;
const IDLE_THREAD_MILLIS = 10 * 60_000;

/** Bots think in worker threads. One that overruns loses its thread, and its seat moves plainly. */
export class BotPool implements Minds {
  private readonly pool: ThreadPool<Question, unknown>;

  constructor(
    workerFile: string,
    private readonly log: FastifyBaseLogger,
    overrunMillis: number = 5000,
  ) {
    this.pool = new ThreadPool({
      file: workerFile,
      threads: Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1)),
      taskMillis: overrunMillis,
      idleMillis: IDLE_THREAD_MILLIS,
      onFault: (error) => log.warn({ fault: describeFault(error) }, 'A bot’s thread failed'),
    });
  }

  async think(game: string, view: BotView, seed: number): Promise<unknown> {
    try {
      return await this.pool.run({ game, view, seed });
    } catch (error) {
      if (!this.pool.closed)
        this.log.warn({ fault: describeFault(error) }, 'A bot failed or overran');
      return null;
    }
  }

  close(): Promise<void> {
    return this.pool.close();
  }
}
