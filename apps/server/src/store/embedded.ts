import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { messageOf, OperatorError } from '../errors';
import { PATHS } from '../paths';
import { lockFolder } from './folder-lock';
import { knownMigrations, refuseNewer } from './migrate';
import type { Store } from './store';

export interface Call {
  readonly id: number;
  readonly method: keyof Store;
  readonly args: unknown[];
}

export interface Answer {
  readonly id: number;
  readonly value?: unknown;
  readonly error?: { message: string; code: string | undefined; forOperator: boolean };
}

/** The database's thread, which is started again if it ever dies. */
class DatabaseThread {
  private worker: Worker | null = null;
  private closed = false;
  private lastId = 0;
  private readonly waiting = new Map<number, (answer: Omit<Answer, 'id'>) => void>();

  constructor(private readonly folder: string) {}

  async call(method: keyof Store, args: unknown[]): Promise<unknown> {
    if (this.closed) throw new Error('The database is closed.');
    const id = ++this.lastId;
    const { value, error } = await new Promise<Omit<Answer, 'id'>>((resolve) => {
      this.waiting.set(id, resolve);
      (this.worker ??= this.start()).postMessage({ id, method, args } satisfies Call);
    });
    this.waiting.delete(id);
    if (!error) return value;
    const Kind = error.forOperator ? OperatorError : Error;
    throw Object.assign(new Kind(error.message), { code: error.code });
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.worker?.terminate();
  }

  private start(): Worker {
    let message = 'The database’s thread stopped.';
    return new Worker(PATHS.embeddedWorker, { workerData: this.folder, execArgv: [] })
      .on('message', (answer: Answer) => this.waiting.get(answer.id)?.(answer))
      .on('error', (error) => (message = messageOf(error)))
      .on('exit', () => {
        this.worker = null;
        const error = { message, code: 'THREAD_STOPPED', forOperator: false };
        for (const settle of this.waiting.values()) settle({ error });
      });
  }
}

/** Merely opening the database writes to it, so its version is also noted beside it. */
function versionNote(folder: string): { check(): void; write(): void } {
  const file = join(folder, 'migrations.txt');
  return {
    check: () =>
      refuseNewer(existsSync(file) ? (readFileSync(file, 'utf8').match(/\S+/g) ?? []) : []),
    write() {
      writeFileSync(`${file}.new`, `${knownMigrations().join('\n')}\n`, { flush: true });
      renameSync(`${file}.new`, file);
    },
  };
}

/** PGlite in `folder`, in a thread of its own so that it never stalls the sockets. */
export async function openEmbedded(folder: string): Promise<Store> {
  const thread = new DatabaseThread(join(folder, 'postgres'));
  let unlock = (): void => undefined;
  try {
    const note = versionNote(folder);
    note.check();
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    unlock = await lockFolder(folder);
    await thread.call('ping', []);
    note.write();
  } catch (error) {
    await thread.close();
    unlock();
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`Cannot open the data folder ${folder}: ${messageOf(error)}`);
  }

  const close = async (): Promise<void> => {
    await thread.call('close', []).finally(() => thread.close());
    unlock();
  };
  return new Proxy({} as Store, {
    get(_store, method) {
      // `await` asks every value whether it is a promise.
      if (method === 'then') return undefined;
      if (method === 'close') return close;
      return (...args: unknown[]) => thread.call(method as keyof Store, args);
    },
  });
}
