import type { FastifyBaseLogger } from 'fastify';
import { describeFault, Unavailable } from '../errors';
import type { Metrics } from '../metrics';
import { Batcher } from './batcher';
import type { Append, Cursor, News, Store, StoredEntry } from './store';

/** The store as a running node uses it: rooms share their queries, and any failure is `Unavailable`. */
export class Journal {
  private reachable = true;

  private readonly appends = new Batcher<Append, boolean>(500, async (batch) => {
    const began = performance.now();
    const won = await this.use((store) => store.append(batch));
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

  async use<Answer>(query: (store: Store) => Promise<Answer>): Promise<Answer> {
    try {
      const answer = await query(this.store);
      if (!this.reachable) this.log.info('The database answers again');
      this.reachable = true;
      return answer;
    } catch (error) {
      if (this.reachable) this.log.error({ fault: describeFault(error) }, 'The database failed');
      this.reachable = false;
      throw new Unavailable('The database failed.', { cause: error });
    }
  }
}
