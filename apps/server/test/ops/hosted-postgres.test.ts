import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, chownSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  findOpenssl,
  PARLOUR_BIN,
  PostgresProcess,
  query,
  startPgbouncer,
  unprivileged,
} from '@parlour/testbed';
import pg from 'pg';
import { describe, expect, inject, onTestFinished, test, vi } from 'vitest';
import { waitForDatabase } from '../../src/cli/database-wait';
import { PATHS } from '../../src/paths';
import { knownMigrations, migrate } from '../../src/store/migrate';
import { openPostgres } from '../../src/store/postgres';
import { failure, parlour, scratch } from '../harness/command';
import { ManualTime } from '../harness/manual-time';
import { freshDatabase, startNode } from '../harness/node';
import { connect, playUntil, seatTable, startTable } from '../harness/table';

const FIXTURE = join(import.meta.dirname, '..', 'fixtures', 'format-2', 'rooms.backup');
const uniqueName = () => `name_${randomBytes(6).toString('hex')}`;
const open = async (url: string) => (await openPostgres(url, 'serving')).close();

/** A role that may connect and no more, and the database's URL for it. */
async function roleIn(database: string) {
  const role = uniqueName();
  await query(database, `CREATE ROLE ${role} LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC`);
  return { role, url: Object.assign(new URL(database), { username: role }).href };
}

async function schemasWithTables(database: string) {
  const sql = `SELECT schemaname FROM pg_tables WHERE tablename = 'entries' ORDER BY 1`;
  return (await query(database, sql)).map(({ schemaname }) => schemaname);
}

/** Uses every kind of query: moves, presence, history, readiness, a backup and a deletion. */
async function holdsAGame(database: string) {
  const node = await startNode({ database });
  const { code, players, host } = await startTable(node, 'dividend');
  await playUntil(players);
  const endedAt = new Date(node.time.now()).toISOString();
  expect((await node.api.history(code)).games).toMatchObject([{ endedAt }]);
  const room = await node.store.exportRoom(code);
  await node.api.deleteRoom(code, host.token);
  expect(await node.store.importRoom(room, false)).toBe(true);
  await node.store.rehearse();
  await node.store.removeLobbies(0, []);
  expect((await fetch(`${node.origin}/readyz`)).status).toBe(200);
  expect(node.log.join()).not.toContain('failed');
  return { node };
}

test('times are the same in any time zone and style of date', async () => {
  const database = await freshDatabase();
  const alter = `ALTER DATABASE ${new URL(database).pathname.slice(1)} SET`;
  await query(database, `${alter} timezone = 'Asia/Kolkata'; ${alter} datestyle = 'SQL, DMY'`);
  const again = join(scratch(), 'again');
  await parlour('restore', FIXTURE, '--database-url', database);
  await parlour('backup', again, '--database-url', database);
  expect(readFileSync(again, 'utf8')).toBe(readFileSync(FIXTURE, 'utf8'));

  const { node } = await holdsAGame(database);
  const { code } = await node.api.createRoom({ game: 'clue' });
  const { lastSeq, createdAt } = await node.store.exportRoom(code);
  await node.store.append([
    { code, seq: lastSeq + 1, body: '', marks: { started: true, dueAt: 5000 } },
  ]);
  expect(createdAt).toBe(node.time.now());
  expect([await node.store.dueRooms(4999), await node.store.dueRooms(5000)]).toEqual([[], [code]]);
});

describe('the tables', () => {
  test('go in a role’s own schema', async () => {
    const database = await freshDatabase();
    const { role, url } = await roleIn(database);
    await query(database, `CREATE SCHEMA AUTHORIZATION ${role}`);
    await holdsAGame(url);
    expect(await schemasWithTables(database)).toEqual([role]);
  });

  test('go in the schema that the URL names, beside another application’s', async () => {
    const database = await freshDatabase();
    await query(database, 'CREATE TABLE _prisma_migrations (); CREATE TABLE rooms ()');
    await expect(open(database)).rejects.toThrow(/another application.*\?schema=/);
    await holdsAGame(`${database}?schema=Game%20night`);
    expect(await schemasWithTables(database)).toEqual(['Game night']);
  });

  test('are still found in public, whatever the URL names and the role owns', async () => {
    const database = await freshDatabase();
    const { code } = await (await startNode({ database })).api.createRoom({ game: 'clue' });
    const [first] = knownMigrations();
    const tables = readFileSync(join(PATHS.migrations, first, 'migration.sql'), 'utf8');
    await query(database, `CREATE SCHEMA postgres; ${tables}`);
    expect(await schemasWithTables(database)).toEqual(['postgres', 'public']);
    for (const url of [database, `${database}?schema=parlour`]) {
      expect((await (await startNode({ database: url })).api.view(code)).room.code).toBe(code);
    }
    const elsewhere = openPostgres(`${database}?schema=parlour`, 'replace');
    await expect(elsewhere).rejects.toThrow('in the schema public, not parlour');
  });

  test('need a right to create only until they exist', async () => {
    const database = await freshDatabase();
    const { role, url } = await roleIn(database);
    expect(await parlour('--database-url', url)).toEqual(
      failure(/^parlour: .*permission denied.*CREATE SCHEMA parlour AUTHORIZATION.*\n$/),
    );
    await open(database);
    await query(database, `GRANT ALL ON ALL TABLES IN SCHEMA public TO ${role}`);
    await open(`${url}?schema=parlour`);
    await holdsAGame(url);
  });
});

test('a LATIN1 database is refused, except to take a backup of it', async () => {
  const name = uniqueName();
  await query(
    inject('postgresUrl'),
    `CREATE DATABASE ${name} ENCODING 'LATIN1' TEMPLATE template0`,
  );
  const url = new URL(`/${name}`, inject('postgresUrl')).href;
  await expect(open(url)).rejects.toThrow(/encoding LATIN1.*ENCODING 'UTF8'/);

  const client = new pg.Client(url);
  await client.connect();
  await migrate({
    query: (sql, params) => client.query(sql, params),
    exec: (sql) => client.query(sql),
  });
  await client.end();
  const store = await openPostgres(url, 'backup');
  await store.createRoom('ROOM', 0, 'Olá');
  await store.close();
  const file = join(scratch(), 'rooms');
  await parlour('backup', file, '--database-url', url);
  expect(readFileSync(file, 'utf8')).toContain('Olá');
});

test('a self-signed certificate is refused with two ways out, and each works', async () => {
  const warnings = vi.spyOn(process, 'emitWarning');
  onTestFinished(() => warnings.mockRestore());
  const postgres = await PostgresProcess.start();
  onTestFinished(() => postgres.dispose());
  await expect(open(`${postgres.url}?sslmode=require`)).rejects.toThrow(/take sslmode out/);

  const folder = scratch();
  const [key, certificate] = [join(folder, 'key'), join(folder, 'certificate')];
  const request = 'req -x509 -nodes -newkey rsa:2048 -subj /CN=localhost'.split(' ');
  execFileSync(findOpenssl(), [...request, '-keyout', key, '-out', certificate], { stdio: 'pipe' });
  const { uid = -1, gid = -1 } = unprivileged();
  for (const path of [folder, key]) chownSync(path, uid, gid);
  chmodSync(key, 0o600);
  for (const setting of ['ssl = on', `ssl_key_file = '${key}'`, `ssl_cert_file = '${certificate}'`])
    await query(postgres.url, `ALTER SYSTEM SET ${setting}`);
  await postgres.restart();

  const url = `${postgres.url.replace('127.0.0.1', 'localhost')}?sslmode=`;
  await expect(open(`${url}require`)).rejects.toThrow(/self.signed.*sslrootcert=.*no-verify/);
  await expect(open(`${url}require&sslrootcert=${key}.missing`)).rejects.toThrow(
    /Cannot reach.*key\.missing/,
  );
  await open(`${url}require&sslrootcert=${certificate}`);
  await open(`${url}no-verify`);
  await open(`${url}require&uselibpqcompat=true`);
  expect(warnings.mock.calls.join()).not.toContain('SECURITY WARNING');
});

test.each(['hunter#two', 'hunter/two', 'hunter%fftwo'])(
  'the password %s is to be percent-encoded, and is not quoted',
  async (password) => {
    const url = inject('postgresUrl').replace(/\/\/.*@/, `//ann:${password}@`);
    const message = await open(url).catch(String);
    expect(message).toContain('Percent-encode');
    expect(message).not.toMatch(/hunter|two/);
  },
);

function printedErrors() {
  const printed: string[] = [];
  const spy = vi.spyOn(console, 'error').mockImplementation((text) => void printed.push(text));
  onTestFinished(() => spy.mockRestore());
  return printed;
}

test('a database that does not sync its commits is warned of', async () => {
  const postgres = await PostgresProcess.start();
  onTestFinished(() => postgres.dispose());
  const printed = printedErrors();
  await open(postgres.url);
  expect(printed).toEqual([]);
  for (const name of ['fsync', 'synchronous_commit'])
    await query(postgres.url, `ALTER SYSTEM SET ${name} = off`);
  await postgres.restart();
  await open(postgres.url);
  expect(printed.join()).toMatch(/fsync=off.*synchronous_commit=off.*can lose moves/);
});

describe('a start that waits on a lock', () => {
  async function locked() {
    const database = await freshDatabase();
    await open(database);
    const holder = new pg.Client(database);
    await holder.connect();
    onTestFinished(() => holder.end());
    await holder.query('BEGIN; LOCK _prisma_migrations');
    return { database, holder };
  }

  test('says so, and goes on once the lock is free', async () => {
    const { database, holder } = await locked();
    const [time, printed] = [new ManualTime(), printedErrors()];
    const never = new Promise<void>(() => undefined);
    const waiting = waitForDatabase(openPostgres(database, 'serving'), never, time);
    expect(printed).toEqual([]);
    time.advance(4000);
    expect(printed).toEqual([expect.stringContaining('Waiting for the database')]);
    await holder.query('COMMIT');
    const store = await waiting;
    expect(await store?.roomCodes('')).toEqual([]);
    await store?.close();
  });

  test('is ended by a signal', async () => {
    const { database, holder } = await locked();
    const env = { HOST: '127.0.0.1', PORT: '0', DATABASE_URL: database };
    const child = spawn(process.execPath, [PARLOUR_BIN], { env, stdio: 'ignore' });
    onTestFinished(() => void child.kill('SIGKILL'));
    const waiters = `SELECT FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid))`;
    await expect
      .poll(async () => (await holder.query(waiters)).rowCount, { timeout: 60_000 })
      .toBe(1);
    child.kill('SIGTERM');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });
});

describe.each(['transaction', 'session'] as const)('behind PgBouncer in %s mode', (mode) => {
  async function pooled() {
    const pooler = await startPgbouncer(await freshDatabase(), mode);
    onTestFinished(() => pooler.dispose());
    return `${pooler.url}?schema=parlour`;
  }

  test('one node holds a game, and says whether notices travel', async () => {
    const { node } = await holdsAGame(await pooled());
    expect(node.log.join().includes('does not deliver notices')).toBe(mode === 'transaction');
  });

  test('players on two nodes see each other’s moves', async () => {
    const database = await pooled();
    const [one, two] = await Promise.all([startNode({ database }), startNode({ database })]);
    const { code, host } = await seatTable(one, 'clue', 1);
    const key = await two.api.join(code, 'Bo');
    const bo = await connect(two.origin, code, key.token);
    await bo.does({ type: 'say', text: 'Hello' });
    await host.until(({ room }) => room.chat.length === 1 && room.seats[1].online);
    await host.does({ type: 'say', text: 'Welcome' });
    await bo.until(({ room }) => room.chat.length === 2);
  });
});
