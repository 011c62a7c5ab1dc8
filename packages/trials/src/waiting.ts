import { setTimeout as delay } from 'node:timers/promises';

/** Long enough for a machine that is busy with much else. */
const PATIENCE_MILLIS = 180_000;

export async function waitUntil(what: string, holds: () => boolean): Promise<void> {
  const giveUpAt = Date.now() + PATIENCE_MILLIS;
  while (!holds()) {
    if (Date.now() > giveUpAt) throw new Error(`Gave up waiting for ${what}.`);
    await delay(5);
  }
}

/** So that a server that goes silent fails a trial instead of hanging it. */
export async function inTime<Value>(what: string, work: Promise<Value>): Promise<Value> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new Error(`Gave up waiting for ${what}.`)), PATIENCE_MILLIS);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}
