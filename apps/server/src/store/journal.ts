import type { FastifyBaseLogger } from 'fastify';
import { describeFault, isDiskFull, Unavailable } from '../errors';
import type { Metrics } from '../metrics';
import { Batcher } from './batcher';
import type { Append, Cursor, News, Store, StoredEntry } from './store';

/** The store as a running node uses it: rooms share their queries, and any failure is `Unavailable`. */
export class Journal {
  /** A full disk still answers reads, so only a write ends an outage that a write began. */
  private outage: { readonly ofWrites: boolean; readonly diskFull: boolean } | null = null;

  private readonly appends = new Batcher<Append, boolean>(500, async (batch) => {
    const began = performance.now();
    const won = await this.write((store) => store.append(batch));
    const winners = won.filter(Boolean).length;
    this.metrics.commitSeconds.observe((performance.now() - began) / 1000);
    this.metrics.entries.inc(winners);
    if (winners < won.length) this.metrics.conflicts.inc(won.length - winners);
    return won;
  });
  private readonly reads = new Batcher<Cursor, News | null>(200, (cursors) =>
    this.use((store) => store.news(cursors, this.node)),
  );
  private readonly loads = new Batcher<string, StoredEntry | null>(50, (codes) =>
    this.use((store) => store.snapshots(codes)),
  );

  constructor(
    private readonly store: Store,
    readonly node: string,
    private readonly log: FastifyBaseLogger,
    private readonly metrics: Metrics,
  ) {}

  /** Whether the entry won its place. It resolves only once that is committed. */
  append(append: Append): Promise<boolean> {
    return this.appends.ask(append);
  }

  news(cursor: Cursor): Promise<News | null> {
    return this.reads.ask(cursor);
  }

  snapshot(code: string): Promise<StoredEntry | null> {
    return this.loads.ask(code);
  }

  /** Rejects unless a move could be stored now. */
  checkReady(): Promise<void> {
    if (this.outage?.ofWrites) return this.write((store) => store.rehearse());
    return this.use((store) => store.ping());
  }

  use<Answer>(query: (store: Store) => Promise<Answer>): Promise<Answer> {
    return this.ask(query, false);
  }

  /** For a query that adds to a room's log. */
  write<Answer>(query: (store: Store) => Promise<Answer>): Promise<Answer> {
    return this.ask(query, true);
  }

  private async ask<Answer>(
    query: (store: Store) => Promise<Answer>,
    writes: boolean,
  ): Promise<Answer> {
    try {
      const answer = await query(this.store);
      if (this.outage && (writes || !this.outage.ofWrites)) {
        this.log.info('The database answers again');
        this.outage = null;
      }
      return answer;
    } catch (error) {
      this.noteFailure(error, writes);
      throw new Unavailable('The database failed.', { cause: error });
    }
  }

  private noteFailure(error: unknown, writes: boolean): void {
    const { outage } = this;
    const diskFull = isDiskFull(error);
    if (!outage || (diskFull && !outage.diskFull)) {
      const message = diskFull ? 'The database failed: disk full' : 'The database failed';
      this.log.error({ fault: describeFault(error) }, message);
    }
    this.outage = {
      ofWrites: writes || (outage?.ofWrites ?? false),
      diskFull: diskFull || (outage?.diskFull ?? false),
    };
  }
}
