import type { PrismaClient } from './generated/client';

/**
 * Runs a named statement on the driver under Prisma. The two that every move and connection needs
 * go this way, because `$queryRaw` takes nearly three times the driver's CPU and memory.
 */
export type Prepared = (statement: {
  name: string;
  text: string;
  values: string[];
}) => Promise<{ rows: unknown[] }>;

/** Either database, as the queries see it. */
export interface Database {
  readonly prisma: PrismaClient;
  readonly prepared: Prepared;
  /** Quoted for SQL. Every statement names it, since a pooler does not keep a search path. */
  readonly schema: string;
  deliversNotices(): Promise<boolean>;
  close(): Promise<void>;
}
