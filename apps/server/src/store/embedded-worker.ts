import { parentPort, workerData } from 'node:worker_threads';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import { codeOf, messageOf, OperatorError } from '../errors';
import type { Answer, Call } from './embedded';
import { PrismaClient } from './generated/client';
import { migrate } from './migrate';
import { openPglite } from './pglite';
import { prismaStore } from './prisma-store';
import type { Store } from './store';

/** PGlite has no background processes, so nothing else trims its write-ahead log or its dead rows. */
const TIDY_MILLIS = 120_000;

async function open(folder: string): Promise<Store> {
  const database = await openPglite(folder);
  await migrate(database);
  const tidy = async (): Promise<void> => {
    await database.exec('VACUUM rooms, snapshots, nodes, presence');
    await database.exec('CHECKPOINT');
  };
  setInterval(() => void tidy().catch(() => undefined), TIDY_MILLIS).unref();
  const prisma = new PrismaClient({ adapter: new PrismaPGlite(database) });
  return prismaStore(
    prisma,
    ({ text, values }) => database.query(text, values),
    () => database.close(),
  );
}

const opening = open(workerData as string);
// A failure to open is reported as the answer to the first call.
opening.catch(() => undefined);

async function answer({ id, method, args }: Call): Promise<Answer> {
  try {
    const call = (await opening)[method] as (...args: unknown[]) => Promise<unknown>;
    return { id, value: await call(...args) };
  } catch (error) {
    const forOperator = error instanceof OperatorError;
    return { id, error: { message: messageOf(error), code: codeOf(error), forOperator } };
  }
}

parentPort?.on('message', (call: Call) => {
  void answer(call).then((reply) => parentPort?.postMessage(reply));
});
