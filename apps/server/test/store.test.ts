import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { query } from '@parlour/testbed';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { PATHS } from '../src/paths';
import { Batcher } from '../src/store/batcher';
import { openEmbedded } from '../src/store/embedded';
import { knownMigrations } from '../src/store/migrate';
import { openPostgres } from '../src/store/postgres';
import { FORMAT, SNAPSHOT_FORMAT, type Store } from '../src/store/store';
import { freshDatabase } from './harness/node';

const folder = mkdtempSync(join(tmpdir(), 'parlour-store-'));
afterAll(() => rmSync(folder, { recursive: true }));

const NOON = Date.UTC(2030, 0, 1, 12, 0, 0, 123);
const AWKWARD = JSON.stringify({
  z: '\0 \ud83d "quoted" \\ \'; DROP TABLE rooms; --',
  a: 'שלום 👨‍👩‍👧',
});

function finished(review: string) {
  const fields = { number: 1, game: 'clue', endedAt: NOON, unfinished: false, format: FORMAT };
  return { ...fields, review, summary: '{}', record: AWKWARD };
}

describe.each([
  ['the embedded database', () => openEmbedded(folder)],
  ['PostgreSQL', async () => openPostgres(await freshDatabase())],
])('on %s', (_name, open) => {
  let store: Store;
  let made = 0;
  beforeAll(async () => void (store = await open()));
  afterAll(() => store.close());

  async function room(at = NOON) {
    const code = `ROOM${++made}`;
    expect(await store.createRoom(code, at, 'first')).toBe(true);
    return code;
  }
  const bodies = async (code, seq = 0) =>
    (await store.news([{ code, seq }], 'me'))[0]?.entries.map(({ body }) => body);

  test('a code can be taken once', async () => {
    const code = await room();
    expect(await store.createRoom(code, NOON, 'second')).toBe(false);
    expect(await bodies(code)).toEqual(['first']);
  });

  test('entries come back in order, byte for byte, from any cursor', async () => {
    const code = await room();
    await store.append([{ code, seq: 2, body: AWKWARD }]);
    await store.append([{ code, seq: 3, body: 'third' }]);
    expect(await bodies(code, 1)).toEqual([AWKWARD, 'third']);
    expect(
      await store.news(
        [
          { code: 'NOBODY', seq: 0 },
          { code, seq: 3 },
        ],
        'me',
      ),
    ).toEqual([null, { entries: [], head: 3, elsewhere: [], shared: false }]);
  });

  test('a loser writes nothing, and the rest of its batch is not affected', async () => {
    const [loser, winner, deleted] = [await room(), await room(), await room()];
    await store.deleteRoom(deleted);
    const extras = (review) => ({
      marks: { started: true, dueAt: NOON },
      snapshot: AWKWARD,
      finished: finished(review),
    });
    const won = await store.append([
      { code: winner, seq: 2, body: 'won', ...extras('a') },
      { code: loser, seq: 1, body: 'lost', ...extras('b') },
      { code: deleted, seq: 2, body: 'lost', ...extras('c') },
    ]);

    expect(won).toEqual([true, false, false]);
    expect(await bodies(loser)).toEqual(['first']);
    expect(await store.snapshots([loser, winner])).toEqual([
      null,
      { seq: 2, format: SNAPSHOT_FORMAT, body: AWKWARD },
    ]);
    expect(await store.history(loser)).toEqual([]);
    expect(await store.finishedGame({ review: 'a' })).toEqual(finished('a'));
    expect(await store.dueRooms(NOON - 1)).toEqual([]);
    expect(await store.dueRooms(NOON)).toEqual([winner]);

    await store.append([{ code: winner, seq: 3, body: '', marks: { started: true, dueAt: null } }]);
    expect(await store.dueRooms(NOON)).toEqual([]);
  });

  test('batches that race over the same rooms in opposite orders have one winner a room', async () => {
    const codes = await Promise.all(Array.from({ length: 20 }, () => room()));
    for (let seq = 2; seq < 12; seq++) {
      const batch = codes.map((code) => ({
        code,
        seq,
        body: '',
        marks: { started: true, dueAt: null },
      }));
      const [forwards, backwards] = await Promise.all([
        store.append(batch),
        store.append(batch.toReversed()),
      ]);
      expect(backwards.toReversed()).toEqual(forwards.map((won) => !won));
    }
  });

  test('presence is that of other nodes, and goes with the node', async () => {
    const code = await room();
    const elsewhere = async (node) => (await store.news([{ code, seq: 1 }], node))[0].elsewhere;
    expect(await store.heartbeat('one', 'here')).toEqual({ registered: true, peers: 0 });
    expect(await store.heartbeat('two', 'there')).toEqual({ registered: true, peers: 1 });
    expect(await store.heartbeat('one', 'here')).toEqual({ registered: false, peers: 1 });
    await store.setPresence('one', [{ code, members: ['s1', 's2'] }]);
    await store.setPresence('two', [{ code, members: ['s3'] }]);
    expect([await elsewhere('one'), await elsewhere('two')]).toEqual([['s3'], ['s1', 's2']]);

    await store.setPresence('two', [{ code, members: null }]);
    await store.succeed('three', 'here');
    expect(await elsewhere('three')).toEqual([]);
  });

  test('a survey names only the rooms that have moved, gone or viewers elsewhere', async () => {
    const [still, moved, watched] = [await room(), await room(), await room()];
    const marks = { started: true, dueAt: 7 };
    await store.append([moved, watched].map((code) => ({ code, seq: 2, body: '', marks })));
    for (const [node, code] of [
      ['five', still],
      ['six', watched],
    ]) {
      await store.heartbeat(node, node);
      await store.setPresence(node, [{ code, members: [] }]);
    }
    const cursors = [still, moved, 'GONE'].map((code) => ({ code, seq: 1 }));
    expect(await store.survey([...cursors, { code: watched, seq: 2 }], 'five')).toEqual([
      { code: moved, head: 2, shared: false },
      { code: 'GONE', head: null, shared: false },
      { code: watched, head: 2, shared: true },
    ]);
    expect(await store.dueRooms(7)).toEqual([moved]);
  });

  test('only old lobbies that never started and stand empty are removed', async () => {
    const [unused, started, attended, recent] = [
      await room(1),
      await room(1),
      await room(1),
      await room(3),
    ];
    await store.append([
      { code: started, seq: 2, body: '', marks: { started: true, dueAt: null } },
    ]);
    await store.heartbeat('four', 'yonder');
    await store.setPresence('four', [{ code: attended, members: ['s1'] }]);
    expect(await store.removeLobbies(2, [])).toEqual([unused]);
    expect(await bodies(recent)).toEqual(['first']);
  });

  test('a room is exported and imported whole, and never overwritten unasked', async () => {
    const code = await room();
    const extras = {
      marks: { started: true, dueAt: NOON + 1 },
      snapshot: 'snap',
      finished: finished('d'),
    };
    await store.append([{ code, seq: 2, body: AWKWARD, ...extras }]);
    const archive = await store.exportRoom(code);
    expect(archive).toMatchObject({ createdAt: NOON, dueAt: NOON + 1, games: [finished('d')] });
    await store.append([{ code, seq: 3, body: 'later' }]);

    expect(await store.importRoom(archive, false)).toBe(false);
    expect(await bodies(code, 2)).toEqual(['later']);
    expect(await store.importRoom(archive, true)).toBe(true);
    expect(await store.exportRoom(code)).toEqual(archive);
    expect(await store.roomCodes('')).toContain(code);
  });
});

test('nodes that start together migrate once, and record it as Prisma does', async () => {
  const url = await freshDatabase();
  const stores = await Promise.all([1, 2, 3].map(() => openPostgres(url)));
  await Promise.all(stores.map((store) => store.close()));
  expect(
    await query(url, 'SELECT migration_name, checksum FROM _prisma_migrations ORDER BY 1'),
  ).toEqual(
    knownMigrations().map((name) => ({
      migration_name: name,
      checksum: createHash('sha256')
        .update(readFileSync(join(PATHS.migrations, name, 'migration.sql')))
        .digest('hex'),
    })),
  );
});

test('questions that arrive together share a batch, and a failed batch fails only its own', async () => {
  const batches = [];
  const batcher = new Batcher(2, async (numbers) => {
    if (batches.push(numbers) === 1) throw new Error('lost');
    return numbers.map((number) => -number);
  });
  const answers = [1, 2, 3, 4, 5].map((number) => batcher.ask(number).catch(() => 'failed'));
  expect(await Promise.all(answers)).toEqual(['failed', 'failed', -3, -4, -5]);
  expect(batches).toEqual([[1, 2], [3, 4], [5]]);
});

test('the embedded database keeps the major version whose folders users have', () => {
  // Another major version cannot open them: it needs a migration through a backup first.
  expect(readFileSync(join(folder, 'postgres', 'PG_VERSION'), 'utf8').trim()).toBe('19');
});
