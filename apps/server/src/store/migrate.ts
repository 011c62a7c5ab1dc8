import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OperatorError } from '../errors';
import { PATHS } from '../paths';

/** One connection to either database. */
export interface Session {
  query(sql: string, params?: unknown[]): Promise<{ rows: unknown[] }>;
  /** Runs several statements. */
  exec(script: string): Promise<unknown>;
}

const LOCK = 7_275_687;

/** Prisma's own table, so that its tools agree on what has been applied. */
const CREATE_LEDGER = `
  CREATE TABLE _prisma_migrations (
    id VARCHAR(36) PRIMARY KEY NOT NULL,
    checksum VARCHAR(64) NOT NULL,
    finished_at TIMESTAMPTZ,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at TIMESTAMPTZ,
    started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;

export function knownMigrations(): string[] {
  return readdirSync(PATHS.migrations)
    .filter((name) => /^\d/.test(name))
    .sort();
}

export function refuseNewer(applied: readonly string[]): void {
  const known = knownMigrations();
  const unknown = applied.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw new OperatorError(
    `This data was written by a newer version of Parlour (migration ${unknown}). ` +
      'Upgrade Parlour to open it. Nothing was changed.',
  );
}

/**
 * Applies what is missing, all or nothing. Nodes that start together take turns, each beginning its
 * turn with `enter`. With nothing missing it needs no right to create anything.
 */
export async function migrate(session: Session, enter?: () => Promise<void>): Promise<void> {
  await session.exec('BEGIN');
  try {
    await session.exec(`SELECT pg_advisory_xact_lock(${LOCK})`);
    await enter?.();
    const ledger = await session.query(
      `SELECT WHERE to_regclass('_prisma_migrations') IS NOT NULL`,
    );
    if (ledger.rows.length === 0) await session.exec(CREATE_LEDGER);
    const { rows } = await session.query(
      `SELECT migration_name AS name FROM _prisma_migrations
       WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL`,
    );
    const applied = (rows as { name: string }[]).map(({ name }) => name);
    refuseNewer(applied);

    for (const name of knownMigrations().filter((known) => !applied.includes(known))) {
      const script = readFileSync(join(PATHS.migrations, name, 'migration.sql'), 'utf8');
      await session.exec(script);
      await session.query(
        `INSERT INTO _prisma_migrations
           (id, checksum, migration_name, finished_at, applied_steps_count)
         VALUES ($1, $2, $3, now(), 1)`,
        [randomUUID(), createHash('sha256').update(script).digest('hex'), name],
      );
    }
    await session.exec('COMMIT');
  } catch (error) {
    await session.exec('ROLLBACK').catch(() => undefined);
    throw error;
  }
}
