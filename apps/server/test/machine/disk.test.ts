import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Api } from '@parlour/client';
import { query } from '@parlour/testbed';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openEmbedded } from '../../src/store/embedded';
import { failure, parlour, parlourWith, scratch, startProcess } from '../harness/command';
import { freshDatabase, startNode } from '../harness/node';
import { seatTable, type Guest } from '../harness/table';
import { machine } from './machine';

const PATIENTLY = { timeout: 90_000 };
const readiness = async ({ origin }) => (await fetch(`${origin}/readyz`)).status;

test('where only writable files can be synced, as on Windows, commits, checkpoints and recovery sync', async () => {
  const windows = machine('windows', 'hurried');
  const server = await startProcess({ ...windows.env, PARLOUR_DATA_DIR: scratch() });
  const { code, host } = await seatTable(server, 'clue', 1);
  windows.synced();
  await expect.poll(() => windows.synced(), PATIENTLY).toContain('pg_control');
  await host.does({ type: 'say', text: 'after a checkpoint' });
  expect(server.output).not.toContain('The database failed');

  windows.synced();
  await server.restart();
  // Nothing but recovery touches this file.
  expect(windows.synced()).toContain('pg_hba.conf');
  expect((await new Api(server.origin).view(code)).room.chat).toHaveLength(1);
});

/** Opens a store in this process, whose thread is on the machine. */
async function storeOn({ env }: ReturnType<typeof machine>, patienceSeconds?: number) {
  const folder = scratch();
  for (const [name, value] of Object.entries({ ...env, PARLOUR_DATA_DIR: folder })) {
    vi.stubEnv(name, value);
  }
  const store = await openEmbedded(folder, patienceSeconds);
  onTestFinished(() => store.close().then(() => void vi.unstubAllEnvs()));
  await store.createRoom('ROOM', 0, 'first');
  const answers = () =>
    store.ping().then(
      () => true,
      () => false,
    );
  const head = async () => (await store.news([{ code: 'ROOM', seq: 0 }], ''))[0].entries.at(-1).seq;
  return { store, answers, head };
}

test('each commit is synced, and one that never returns is given up', async () => {
  const laptop = machine();
  const { store, answers, head } = await storeOn(laptop, 10);
  laptop.synced();
  await store.append([{ code: 'ROOM', seq: 2, body: '' }]);
  expect(laptop.synced()).toContain('pg_wal');

  laptop.becomes('stuck');
  await expect(store.createRoom('NEXT', 0, '')).rejects.toMatchObject({ code: 'ETIMEDOUT' });
  laptop.ceasesToBe('stuck');
  await expect.poll(answers, PATIENTLY).toBe(true);
  expect(await head()).toBe(2);
});

test('with no room for a new segment of its log, the database says so, and comes back whole', async () => {
  const laptop = machine();
  const { store, answers, head } = await storeOn(laptop);
  laptop.becomes('full', 'pg_wal');
  let seq = 1;
  const fill = async () => {
    for (; seq < 100; seq++) {
      await store.append([
        { code: 'ROOM', seq: seq + 1, body: randomBytes(2 ** 18).toString('hex') },
      ]);
    }
  };
  await expect(fill()).rejects.toMatchObject({ code: 'ENOSPC' });
  await expect(store.ping()).rejects.toMatchObject({ code: 'ENOSPC' });

  laptop.ceasesToBe('full');
  await expect.poll(answers, PATIENTLY).toBe(true);
  expect(await head()).toBe(seq);
});

describe('while the disk is full, moves are unavailable and the server is not ready', () => {
  async function talkUntilRefused(host: Guest) {
    for (let said = 0; said < 150; said++) {
      const outcome = await host.refusal({ type: 'say', text: randomBytes(140).toString('hex') });
      if (outcome !== 'accepted') return { outcome, said };
    }
  }

  test('on the embedded database', async () => {
    const laptop = machine();
    const server = await startProcess(laptop.env);
    const { code, host } = await seatTable(server, 'clue', 1);
    laptop.becomes('full');
    const { outcome, said } = await talkUntilRefused(host);
    expect(outcome).toBe('unavailable');
    expect(await readiness(server)).toBe(503);
    expect(server.output.match(/disk full/g)).toHaveLength(1);

    laptop.ceasesToBe('full');
    expect(await readiness(server)).toBe(200);
    expect((await new Api(server.origin).view(code)).room.chat).toHaveLength(said);
    await host.does({ type: 'say', text: 'room again' });
  });

  test('on PostgreSQL', async () => {
    const node = await startNode({ database: await freshDatabase() });
    const { code, host } = await seatTable(node, 'clue', 1);
    await query(
      node.database,
      `CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
       CREATE TRIGGER refuse BEFORE INSERT ON entries FOR EACH ROW EXECUTE FUNCTION refuse()`,
    );
    await expect(node.api.createRoom({ game: 'clue' })).rejects.toMatchObject({ status: 503 });
    expect(node.log.join()).toContain('disk full');
    expect(await talkUntilRefused(host)).toEqual({ outcome: 'unavailable', said: 0 });
    await node.api.view(code);
    expect(await readiness(node)).toBe(503);

    await query(node.database, 'DROP TRIGGER refuse ON entries');
    expect(await readiness(node)).toBe(200);
    expect(await node.store.roomCodes('')).toEqual([code]);
  });
});

describe('a data folder that cannot be opened is refused with the cause and the way out', () => {
  test('a new one on a full disk, which is left with nothing half made', async () => {
    const folder = scratch();
    expect(await parlourWith({ ...machine('full').env, PARLOUR_DATA_DIR: folder })).toEqual(
      failure(/the disk is full\. Free 100 MB, or choose another folder/),
    );
    expect(readdirSync(folder)).toEqual([]);
  });

  test('a used one that is on a full disk, read-only or damaged', async () => {
    const server = await startProcess();
    await server.kill();
    const startOn = ({ env }) => parlourWith({ ...env, PARLOUR_DATA_DIR: server.dataDir });
    expect(await startOn(machine('full'))).toEqual(failure(/the disk is full/));
    expect(await startOn(machine('read-only'))).toEqual(failure(/read-only disk\. Make that/));

    writeFileSync(join(server.dataDir, 'postgres', 'global', 'pg_control'), randomBytes(8192));
    expect(await startOn(machine())).toEqual(failure(/incompatible.*restore a backup/));
    rmSync(join(server.dataDir, 'postgres', 'PG_VERSION'));
    expect(await startOn(machine())).toEqual(failure(/PG_VERSION is missing.*restore a backup/));
  });

  test('one of another major version of PostgreSQL, which is not touched', async () => {
    const folder = scratch();
    mkdirSync(join(folder, 'postgres'));
    writeFileSync(join(folder, 'postgres', 'PG_VERSION'), '17\n');
    expect(await parlour('--data-dir', folder)).toEqual(
      failure(/made by PostgreSQL 17.*parlour backup.*parlour restore/),
    );
    expect(readdirSync(folder, { recursive: true })).toHaveLength(2);
  });
});
