import type { Time } from '../../src/time';

/** Time that moves only when told to. */
export class ManualTime implements Time {
  private timers = new Set<{ at: number; task: () => void }>();

  constructor(private at = Date.UTC(2030, 0, 1)) {}

  now() {
    return this.at;
  }

  after(millis: number, task: () => void) {
    const timer = { at: this.at + millis, task };
    this.timers.add(timer);
    if (millis <= 0) setImmediate(() => this.advance(0));
    return () => void this.timers.delete(timer);
  }

  advance(millis: number) {
    this.at += millis;
    for (const timer of [...this.timers].sort((one, other) => one.at - other.at)) {
      if (timer.at <= this.at && this.timers.delete(timer)) timer.task();
    }
  }
}
