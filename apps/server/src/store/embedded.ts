import { accessSync, constants, mkdirSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { isDiskFull } from '../errors';
import * as dataFolder from './data-folder';
import { DatabaseThread } from './database-thread';
import { lockFolder } from './folder-lock';
import type { Store } from './store';

/** Long enough for a checkpoint on a slow disk. */
export const PATIENCE_SECONDS = 30;
const REOPEN_MILLIS = 1000;
/** Each attempt takes a second of a processor, so one that fails is followed by a longer wait. */
const RETRY_MILLIS = 5000;

/** The database's thread, and a new one whenever it dies. Calls made in between fail at once. */
class EmbeddedDatabase {
  private thread: DatabaseThread;
  private successor: DatabaseThread | null = null;
  private closed = false;

  constructor(
    private readonly folder: string,
    private readonly patienceSeconds: number,
  ) {
    this.thread = new DatabaseThread(folder, patienceSeconds);
  }

  async open(): Promise<void> {
    await this.thread.opened;
    void this.keepAlive();
  }

  call(method: keyof Store, args: unknown[]): Promise<unknown> {
    return this.thread.call(method, args);
  }

  /** A database that cannot close cleanly has lost nothing: its next start recovers from the log. */
  async close(): Promise<void> {
    this.closed = true;
    await this.thread.call('close', []).catch(() => undefined);
    for (const thread of [this.thread, this.successor]) {
      thread?.end(new Error('The database is closed.'));
      await thread?.exited;
    }
  }

  private async keepAlive(): Promise<void> {
    let wait = REOPEN_MILLIS;
    for (;;) {
      const last = this.successor ?? this.thread;
      await last.exited;
      await delay(wait, undefined, { ref: false });
      if (this.closed) return;
      // With less room it might open, say that it is ready, and die again at the next move.
      if (isDiskFull(last.death) && !dataFolder.hasWorkingRoom(this.folder)) continue;
      const next = (this.successor = new DatabaseThread(this.folder, this.patienceSeconds));
      wait = await next.opened.then(
        () => REOPEN_MILLIS,
        () => RETRY_MILLIS,
      );
      this.thread = next;
    }
  }
}

/** PGlite in `folder`, in a thread of its own so that it never stalls the sockets. */
export async function openEmbedded(
  folder: string,
  patienceSeconds: number = PATIENCE_SECONDS,
): Promise<Store> {
  let database: EmbeddedDatabase | undefined;
  let unlock = (): void => undefined;
  const close = async (): Promise<void> => {
    await database?.close();
    if (database) dataFolder.returnToOwner(folder);
    unlock();
  };
  try {
    dataFolder.refuseOtherVersions(folder);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    unlock = await lockFolder(folder);
    if (!dataFolder.hasDatabase(folder)) dataFolder.createDatabase(folder);
    database = new EmbeddedDatabase(folder, patienceSeconds);
    await database.open();
    dataFolder.noteVersion(folder);
  } catch (error) {
    await close();
    throw dataFolder.cannotOpen(folder, error);
  }

  return new Proxy({} as Store, {
    get(_store, method) {
      // `await` asks every value whether it is a promise.
      if (method === 'then') return undefined;
      if (method === 'close') return close;
      return (...args: unknown[]) => database.call(method as keyof Store, args);
    },
  });
}
