import { parentPort, workerData } from 'node:worker_threads';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import { codeOf, isDiskFull, messageOf, OperatorError } from '../errors';
import { databaseIn, hasDatabase } from './data-folder';
import type { Call, Failure, Report } from './database-thread';
import { PrismaClient } from './generated/client';
import { migrate } from './migrate';
import { openPglite } from './pglite';
import { prismaStore } from './prisma-store';
import type { Store } from './store';

/** PGlite has no background processes, so nothing else trims its write-ahead log or its dead rows. */
const TIDY_MILLIS = 120_000;

function report(news: Report): void {
  parentPort?.postMessage(news);
}

function failureOf(error: unknown): Failure {
  const code = isDiskFull(error) ? 'ENOSPC' : codeOf(error);
  return { message: messageOf(error), code, forOperator: error instanceof OperatorError };
}

/** In a worker, `exit` ends only the thread. */
function die(cause: unknown): never {
  report({ died: failureOf(cause) });
  process.exit(1);
}

async function open(folder: string): Promise<Store> {
  // PGlite would make a new one in place of a database whose disk has been unplugged.
  if (!hasDatabase(folder)) throw new Error('its database has gone');
  const database = await openPglite(databaseIn(folder), die);
  await migrate(database);
  const tidy = async (): Promise<void> => {
    await database.exec('VACUUM rooms, snapshots, nodes, presence');
    await database.exec('CHECKPOINT');
  };
  setInterval(() => void tidy().catch(() => undefined), TIDY_MILLIS).unref();
  return prismaStore({
    prisma: new PrismaClient({ adapter: new PrismaPGlite(database) }),
    prepared: ({ text, values }) => database.query(text, values),
    schema: 'public',
    deliversNotices: () => Promise.resolve(false),
    close: () => database.close(),
  });
}

const store = await open(workerData as string).catch(die);

async function answer({ id, method, args }: Call): Promise<Report> {
  try {
    const call = store[method] as (...args: unknown[]) => Promise<unknown>;
    return { id, value: await call(...args) };
  } catch (error) {
    return { id, failure: failureOf(error) };
  }
}

parentPort?.on('message', (call: Call) => void answer(call).then(report));
report({ opened: true });
