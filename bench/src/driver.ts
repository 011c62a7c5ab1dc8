import { fork } from 'node:child_process';
import { once } from 'node:events';
import { afterwards } from './cleanup';
import type { Orders } from './crowd-driver';

/** One order at a time. */
export type Driver = <Name extends keyof Orders>(
  order: Name,
  ...argument: Parameters<Orders[Name]>
) => Promise<Awaited<ReturnType<Orders[Name]>>>;

/** Starts crowd-driver.ts, and gives the way to command it. */
export function startDriver(): Driver {
  const child = fork(new URL('crowd-driver.js', import.meta.url), { serialization: 'advanced' });
  const exited = once(child, 'exit');
  afterwards(async () => {
    child.kill();
    await exited;
  });
  return async (order, ...[argument]) => {
    child.send({ order, argument });
    const [reply] = await Promise.race([once(child, 'message'), exited.then(() => [])]);
    if (!reply) throw new Error(`A crowd's driver stopped during ${order}.`);
    return reply.answer;
  };
}
