import { Piscina } from 'piscina';

export interface PoolPlan {
  /** Its default export does a task, and its export `loaded` does nothing. */
  readonly file: string;
  readonly threads: number;
  /** For one task, from when a thread is free for it. One that overruns loses its thread. */
  readonly taskMillis: number;
  readonly idleMillis: number;
  readonly heapMegabytes?: number;
  /** For a thread that fails with no task. */
  readonly onFault: (error: Error) => void;
}

/** Threads that start when they are first needed. Piscina's own queue would count waiting as work. */
export class ThreadPool<Task, Answer> {
  private pool: Piscina<Task | null, Answer> | undefined;
  closed = false;
  private busy = 0;
  /** Each asker's tasks in order, and the askers in the order of their turns. */
  private readonly queues = new Map<unknown, (() => void)[]>();

  constructor(private readonly plan: PoolPlan) {}

  /** Askers take turns, so that one with many tasks does not keep the others waiting. */
  async run(task: Task, asker: unknown = Symbol()): Promise<Answer> {
    if (this.busy < this.plan.threads) this.busy++;
    else await this.turnOf(asker);
    try {
      if (this.closed) throw new Error('The pool is closed.');
      const pool = (this.pool ??= this.open());
      // Nor is a new thread's loading of its code counted as work.
      if (pool.threads.length < this.busy) await pool.run(null, { name: 'loaded' });
      return await pool.run(task, { signal: AbortSignal.timeout(this.plan.taskMillis) });
    } finally {
      this.passTurn();
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.pool?.destroy();
  }

  private turnOf(asker: unknown): Promise<void> {
    const queue = this.queues.get(asker) ?? [];
    this.queues.set(asker, queue);
    return new Promise((resolve) => queue.push(resolve));
  }

  private passTurn(): void {
    const [next] = this.queues;
    if (!next) return void this.busy--;
    const [asker, queue] = next;
    queue.shift()?.();
    this.queues.delete(asker);
    if (queue.length > 0) this.queues.set(asker, queue);
  }

  private open(): Piscina<Task | null, Answer> {
    const { file, threads, idleMillis, heapMegabytes, onFault } = this.plan;
    return new Piscina<Task | null, Answer>({
      filename: file,
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: idleMillis,
      resourceLimits:
        heapMegabytes === undefined
          ? {}
          : { maxOldGenerationSizeMb: heapMegabytes, maxYoungGenerationSizeMb: 12 },
      execArgv: [],
      recordTiming: false,
    }).on('error', onFault);
  }
}
