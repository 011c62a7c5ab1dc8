/** The clock and timers of rooms, passed in so that no test has to wait for them. */
export interface Time {
  now(): number;
  /** Gives the function that cancels it. */
  after(millis: number, task: () => void): () => void;
}

export const systemTime: Time = {
  now: () => Date.now(),
  after(millis, task) {
    const timer = setTimeout(task, millis);
    return () => clearTimeout(timer);
  },
};

/** Runs a chore now and then again, never two at once, until the function that it gives is called. */
export function repeat(
  millis: number,
  chore: () => Promise<void> | void,
  onFault: (error: unknown) => void,
): () => void {
  let timer: NodeJS.Timeout | null = setTimeout(() => void turn(), 0);
  async function turn(): Promise<void> {
    try {
      await chore();
    } catch (error) {
      if (timer) onFault(error);
    }
    if (timer) timer = setTimeout(() => void turn(), millis);
  }
  return () => {
    if (timer) clearTimeout(timer);
    timer = null;
  };
}
