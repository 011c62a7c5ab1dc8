import { availableParallelism } from 'node:os';
import type { BotView } from '@parlour/engine';
import type { FastifyBaseLogger } from 'fastify';
import { Piscina } from 'piscina';
import { describeFault } from '../errors';
import type { Minds } from '../rooms/world';

export interface Question {
  readonly game: string;
  readonly view: BotView;
  readonly seed: number;
}

const MOST_THREADS = 4;
const IDLE_THREAD_MILLIS = 10 * 60_000;

/** Bots think in worker threads. One that overruns loses its thread, and its seat moves plainly. */
export class BotPool implements Minds {
  private pool: Piscina<Question, unknown> | undefined;
  private closed = false;

  constructor(
    private readonly workerFile: string,
    private readonly log: FastifyBaseLogger,
    private readonly overrunMillis: number = 5000,
  ) {}

  async think(game: string, view: BotView, seed: number): Promise<unknown> {
    if (this.closed) return null;
    try {
      const signal = AbortSignal.timeout(this.overrunMillis);
      return await (this.pool ??= this.open()).run({ game, view, seed }, { signal });
    } catch (error) {
      if (!this.closed) this.log.warn({ fault: describeFault(error) }, 'A bot failed or overran');
      return null;
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.pool?.destroy();
  }

  private open(): Piscina<Question, unknown> {
    const pool = new Piscina<Question, unknown>({
      filename: this.workerFile,
      minThreads: 0,
      maxThreads: Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1)),
      idleTimeout: IDLE_THREAD_MILLIS,
      execArgv: [],
      recordTiming: false,
    });
    return pool.on('error', (error) =>
      this.log.warn({ fault: describeFault(error) }, 'A bot’s thread failed'),
    );
  }
}
