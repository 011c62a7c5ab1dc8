import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

/** What `/metrics` reports. No label names a room, a player or a kind of move. */
export class Metrics {
  readonly registry = new Registry();
  private readonly registers = [this.registry];

  readonly entries = new Counter({
    name: 'parlour_entries_total',
    help: 'Entries committed to rooms’ logs',
    registers: this.registers,
  });
  readonly conflicts = new Counter({
    name: 'parlour_conflicts_total',
    help: 'Entries that lost to another node’s and were judged again',
    registers: this.registers,
  });
  readonly refusals = new Counter({
    name: 'parlour_refusals_total',
    help: 'Commands refused, by code',
    labelNames: ['code'],
    registers: this.registers,
  });
  readonly commitSeconds = new Histogram({
    name: 'parlour_commit_seconds',
    help: 'Time taken by each commit of a batch of entries',
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2],
    registers: this.registers,
  });

  gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      name,
      help,
      registers: this.registers,
      collect() {
        this.set(read());
      },
    });
  }

  /** CPU, memory and event-loop lag, which cost a little even when nobody asks. */
  watchProcess(): void {
    collectDefaultMetrics({ register: this.registry });
  }
}
