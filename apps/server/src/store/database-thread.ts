import { Worker } from 'node:worker_threads';
import { OperatorError } from '../errors';
import { PATHS } from '../paths';
import type { Store } from './store';

export interface Call {
  readonly id: number;
  readonly method: keyof Store;
  readonly args: unknown[];
}

export interface Failure {
  readonly message: string;
  readonly code: string | undefined;
  readonly forOperator?: boolean;
}

export type Report =
  | { readonly opened: true }
  | { readonly died: Failure }
  | { readonly id: number; readonly value?: unknown; readonly failure?: Failure };

interface Waiter {
  readonly resolve: (value: unknown) => void;
  readonly reject: (error: Error) => void;
}

const OPENING = 0;
/** Recovering from a crash on a slow disk may take many times as long as any query. */
const OPENING_SECONDS = 600;

function errorOf({ message, code, forOperator }: Failure): Error {
  return Object.assign(new (forOperator ? OperatorError : Error)(message), { code });
}

/** One life of the embedded database's thread. Every call is answered, even if the thread hangs. */
export class DatabaseThread {
  readonly opened: Promise<unknown>;
  /** Until then it may still write to the folder. */
  readonly exited: Promise<void>;
  /** Why it takes no more calls. */
  death: Error | null = null;
  private readonly worker: Worker;
  private readonly waiting = new Map<number, Waiter>();
  private readonly watch = setInterval(() => this.countSilence(), 1000).unref();
  private lastId = OPENING;
  private silentSeconds = 0;

  constructor(
    folder: string,
    private readonly patienceSeconds: number,
  ) {
    this.opened = this.answerTo(OPENING);
    this.worker = new Worker(PATHS.embeddedWorker, {
      workerData: folder,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
    })
      .on('message', (report: Report) => this.hear(report))
      .on('error', (error) => this.end(error))
      .on('exit', () =>
        this.end(errorOf({ message: 'its thread stopped', code: 'THREAD_STOPPED' })),
      );
    this.exited = new Promise((resolve) => this.worker.on('exit', () => resolve()));
  }

  call(method: keyof Store, args: unknown[]): Promise<unknown> {
    if (this.death) return Promise.reject(this.death);
    const id = ++this.lastId;
    this.worker.postMessage({ id, method, args } satisfies Call);
    return this.answerTo(id);
  }

  end(cause: Error): void {
    this.death ??= cause;
    clearInterval(this.watch);
    for (const { reject } of this.waiting.values()) reject(this.death);
    this.waiting.clear();
    void this.worker.terminate();
  }

  private answerTo(id: number): Promise<unknown> {
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }

  private hear(report: Report): void {
    this.silentSeconds = 0;
    if ('died' in report) return this.end(errorOf(report.died));
    const answer = 'opened' in report ? { id: OPENING } : report;
    const waiter = this.waiting.get(answer.id);
    this.waiting.delete(answer.id);
    if (answer.failure) waiter?.reject(errorOf(answer.failure));
    else waiter?.resolve(answer.value);
  }

  /** Counted tick by tick, so that a laptop's sleep is not taken for a hang. */
  private countSilence(): void {
    if (this.waiting.size === 0) return;
    const limit = this.waiting.has(OPENING) ? OPENING_SECONDS : this.patienceSeconds;
    if (++this.silentSeconds <= limit) return;
    this.end(errorOf({ message: `it gave no answer for ${limit} seconds`, code: 'ETIMEDOUT' }));
  }
}
