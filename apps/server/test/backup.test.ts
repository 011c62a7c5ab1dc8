import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { askForBackup } from '../src/backup/live';
import { piecesOf } from '../src/backup/pieces';
import { dialFolder, listenAtFolder } from '../src/store/folder-socket';
import { FORMAT } from '../src/store/store';
import { failure, parlour, parlourWith, scratch, startProcess } from './harness/command';
import { freshDatabase, startNode } from './harness/node';
import { seatTable } from './harness/table';

/** What a reader might take for the end of a row, a list or a line. */
const AWKWARD = JSON.stringify(['},{"seq":', { seq: 1 }, { number: 2 }, ']}\r\n\ufeff👨‍👩‍👧 \0']);

function room(code: string, entries: number, games: number) {
  const noise = (bytes: number) => AWKWARD + randomBytes(bytes / 2).toString('hex');
  const stored = (seq: number) => ({ seq, format: FORMAT, body: noise(100) });
  return {
    ...{ code, started: true, createdAt: 1_700_000_000_123, dueAt: null },
    entries: Array.from({ length: entries }, (_, index) => stored(index + 1)),
    snapshot: stored(1),
    games: Array.from({ length: games }, (_, index) => ({
      ...{ number: index + 1, review: `${code}${index}`, game: 'clue', endedAt: 1_700_000_000_456 },
      ...{ unfinished: false, format: FORMAT, summary: '{}', record: noise(100_000) },
    })),
  };
}

function backupOf(...rooms: object[]) {
  const lines = [{ parlourBackup: 1 }, ...rooms].map((line) => JSON.stringify(line));
  const sha256 = createHash('sha256').update(lines.join('')).digest('hex');
  const file = join(scratch(), 'rooms.jsonl');
  writeFileSync(file, [...lines, JSON.stringify({ rooms: rooms.length, sha256 }), ''].join('\n'));
  return file;
}

const digestOf = (file: string) => createHash('sha256').update(readFileSync(file)).digest('hex');

test('a 30 MB backup, mostly of one room, is restored and made again in under 512 MiB', async () => {
  const original = backupOf(room('A', 3, 0), room('B', 120_000, 50), room('C', 3, 1));
  expect(statSync(original).size).toBeGreaterThan(30e6);
  const [folder, again] = [scratch(), join(scratch(), 'again.jsonl')];
  const peak = join(import.meta.dirname, 'machine', 'peak.cjs');
  const env = { PARLOUR_DATA_DIR: folder, NODE_OPTIONS: `--require ${JSON.stringify(peak)}` };

  for (const command of [
    ['restore', original],
    ['backup', again],
  ]) {
    const { stdout, stderr } = await parlourWith(env, ...command);
    expect(stdout).toMatch(/ 3 rooms/);
    expect(Number(stderr)).toBeLessThan(512);
  }
  expect(digestOf(again)).toBe(digestOf(original));
});

test('a long line is read in short pieces, also with the line ends of Windows', async () => {
  const file = backupOf(room('A', 10_000, 20));
  const lines = readFileSync(file, 'utf8').split('\n');
  writeFileSync(file, lines.join('\r\n'));
  let read = '';
  for await (const { text } of piecesOf(file)) {
    expect(text.length).toBeLessThan(2 ** 20);
    read += text;
  }
  expect(read === lines.join('')).toBe(true);
});

test('a room whose last part cannot be stored leaves the one that it was to replace', async () => {
  const { database, store } = await startNode({ database: await freshDatabase() });
  const [kept, long] = [room('A', 3, 1), room('A', 10_000, 2)];
  await store.importRoom(kept, false);
  long.games[1].review = long.games[0].review;
  const file = backupOf(long);

  expect((await parlour('restore', file, '--database-url', database)).stdout).toMatch(
    /Left 1 room/,
  );
  expect(await parlour('restore', file, '--database-url', database, '--replace')).toEqual(
    failure(/stopped after 0 rooms/),
  );
  expect(await store.exportRoom('A')).toMatchObject(kept);
});

test('a folder or a database with no rooms does not overwrite a good backup', async () => {
  const file = backupOf(room('A', 3, 0));
  const [before, empty] = [digestOf(file), scratch()];
  expect(await parlour('backup', file, '--data-dir', empty)).toEqual(failure(/no Parlour data at/));
  expect(readdirSync(empty)).toEqual([]);
  expect(await parlour('backup', file, '--database-url', await freshDatabase())).toEqual(
    failure(/has no rooms, and .* has some/),
  );
  expect(digestOf(file)).toBe(before);

  writeFileSync(file, '{"parlourBackup":999}\n');
  expect(await parlour('backup', file, '--database-url', await freshDatabase())).toEqual(
    failure(/is unchanged/),
  );
});

test('a running embedded server is backed up, only for those who can read its folder', async () => {
  const server = await startProcess();
  const { host } = await seatTable(server, 'clue', 1);
  await host.does({ type: 'say', text: 'before the backup' });
  const file = join(scratch(), 'rooms.jsonl');
  expect((await parlour('backup', file, '--data-dir', server.dataDir)).stdout).toMatch(/ 1 room/);
  expect(readFileSync(file, 'utf8')).toContain('before the backup');
  await host.does({ type: 'say', text: 'after it' });

  const key = join(server.dataDir, 'backup.key');
  expect(statSync(key).mode & 0o077).toBe(0);
  const stranger = await dialFolder(server.dataDir, 'backup');
  await new Promise((resolve) => stranger.write('x', resolve));
  await host.does({ type: 'say', text: 'while a stranger dawdles' });
  stranger.write('x'.repeat(readFileSync(key, 'utf8').indexOf(' ') - 1));
  expect(await text(stranger)).toBe('');

  await server.kill();
  expect((await parlour('backup', file, '--data-dir', server.dataDir)).stdout).toMatch(/ 1 room/);
  expect(readFileSync(file, 'utf8')).toContain('after it');
});

test('a backup is not taken from a listener that does not know the folder’s key', async () => {
  const folder = scratch();
  writeFileSync(join(folder, 'backup.key'), 'password countersign');
  onTestFinished(
    await listenAtFolder(folder, 'backup', (socket) => {
      void once(socket, 'data').then(() => socket.end('{"parlourBackup":1}\n'));
    }),
  );
  expect(await askForBackup(folder)).toBeNull();
});
