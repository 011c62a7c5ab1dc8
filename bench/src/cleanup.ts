import { constants } from 'node:os';

type Undo = () => Promise<void> | void;

const owed: Undo[] = [];
let cleaning = Promise.resolve();

/** Registers what must be undone when the current run ends, however it ends. */
export function afterwards(undo: Undo): void {
  owed.push(undo);
}

function cleanUp(keep: number): Promise<void> {
  return (cleaning = cleaning.then(async () => {
    while (owed.length > keep) {
      try {
        await owed.pop()?.();
      } catch (error) {
        console.error(error);
      }
    }
  }));
}

/** Does some work, and then undoes what it registered, latest first. */
export async function tidily<Value>(work: () => Promise<Value>): Promise<Value> {
  const keep = owed.length;
  try {
    return await work();
  } finally {
    await cleanUp(keep);
  }
}

let leaving = false;

export function isLeaving(): boolean {
  return leaving;
}

export async function leave(status: number, error?: unknown): Promise<void> {
  // Stopping the servers fails the moves under way, which is not worth reporting.
  if (leaving) return;
  leaving = true;
  if (error) console.error(error);
  await cleanUp(0);
  process.exit(status);
}

export function cleanUpOnExit(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => void leave(128 + constants.signals[signal]));
  }
  process.on('uncaughtException', (error) => void leave(1, error));
}
