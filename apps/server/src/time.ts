/** The clock and timers of rooms, passed in so that no test has to wait for them. */
export interface Time {
  now(): number;
  /** Gives the function that cancels it. */
  after(millis: number, task: () => void): () => void;
}

/** A smaller difference between the two clocks' advances is rounding or drift. */
const STEP_MILLIS = 500;

/**
 * The system's time, except that it runs on when that is set back: or every deadline would wait for
 * it to catch up. It then stays ahead until the system's time jumps forward.
 */
export function steadyClock(system: () => number, monotonic: () => number): () => number {
  let offset = system() - monotonic();
  let ahead = 0;
  return () => {
    const before = monotonic();
    const now = system();
    // If the process was held up between the readings, they say nothing of a step.
    if (monotonic() - before > STEP_MILLIS / 2) return now + ahead;
    const step = now - before - offset;
    offset += step;
    if (Math.abs(step) > STEP_MILLIS) ahead = Math.max(0, Math.round(ahead - step));
    return now + ahead;
  };
}

export const systemTime: Time = {
  now: steadyClock(
    () => Date.now(),
    () => performance.now(),
  ),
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
