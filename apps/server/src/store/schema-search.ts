import pg from 'pg';
import { OperatorError } from '../errors';
import type { Session } from './migrate';
import type { Use } from './store';

/** Those of the given schemas, the search path and `public` in which this role can use Parlour's tables. */
const HOMES = `
  SELECT nspname::text AS name FROM pg_namespace JOIN pg_class ON relnamespace = pg_namespace.oid
  WHERE relname = 'finished_games' AND nspname = ANY ($1::name || current_schemas(false) || 'public'::name)
    AND has_schema_privilege(pg_namespace.oid, 'USAGE')
    AND (nspname = $1 OR has_table_privilege(pg_class.oid, 'SELECT'))
  ORDER BY array_position($1::name || current_schemas(false), nspname)`;

const MAY_CREATE = `
  SELECT WHERE coalesce(
    (SELECT has_schema_privilege(oid, 'CREATE') FROM pg_namespace WHERE nspname = $1),
    has_database_privilege(current_database(), 'CREATE')
  )`;

async function first<Row>(
  session: Session,
  sql: string,
  params?: unknown[],
): Promise<Row | undefined> {
  return (await session.query(sql, params)).rows[0] as Row | undefined;
}

/** Version 0.1.0 passed over `?schema=`, and left empty tables in a role's own schema. */
async function findTables(session: Session, asked: string | null): Promise<string | undefined> {
  const { rows } = await session.query(HOMES, [asked]);
  const homes = (rows as { name: string }[]).map(({ name }) => name);
  if (asked !== null && homes.includes(asked)) return asked;
  for (const home of homes) {
    if (await first(session, `SELECT FROM ${pg.escapeIdentifier(home)}.rooms LIMIT 1`)) return home;
  }
  // Empty tables stand in for a named schema only where that one cannot be made.
  return asked !== null && (await first(session, MAY_CREATE, [asked])) ? undefined : homes[0];
}

async function makeHome(session: Session, asked: string | null): Promise<string> {
  const chosen = await first<{ name: string; present: boolean; taken: boolean }>(
    session,
    `SELECT name, EXISTS (SELECT FROM pg_namespace WHERE nspname = name) AS present,
       EXISTS (
         SELECT FROM pg_tables WHERE schemaname = name
         AND tablename IN ('_prisma_migrations', 'rooms', 'entries', 'snapshots', 'nodes', 'presence')
       ) AS taken
     FROM coalesce($1::text, current_schema()::text, 'public') AS name`,
    [asked],
  );
  const name = chosen?.name ?? 'public';
  if (chosen?.taken) {
    throw new OperatorError(
      `The schema ${name} of DATABASE_URL holds tables that are another application's, or that ` +
        'this role may not read. Give Parlour a schema of its own, by adding ?schema=NAME.',
    );
  }
  if (!chosen?.present) await session.exec(`CREATE SCHEMA ${pg.escapeIdentifier(name)}`);
  return name;
}

/**
 * The schema that has Parlour's tables, or else the one that is to have them: the one asked for, or
 * the role's default. It becomes the search path until the transaction ends.
 */
export async function enterSchema(
  session: Session,
  asked: string | null,
  use: Use,
): Promise<string> {
  const found = await findTables(session, asked);
  if (found === undefined && use === 'backup') {
    throw new OperatorError(
      'There are no Parlour tables in that database to back up. ' +
        'Check --database-url or DATABASE_URL, and its ?schema=.',
    );
  }
  const name = found ?? (await makeHome(session, asked));
  await session.exec(`SET LOCAL search_path = ${pg.escapeIdentifier(name)}`);
  return name;
}
