import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HOSTILE_FILES } from '@parlour/trials/hostile-files';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../src/limits';
import { ThreadPool } from '../src/thread-pool';
import { UploadReader } from '../src/uploads/reader';
import { scratch } from './harness/command';
import { startNode } from './harness/node';
import { connect, seatTable } from './harness/table';

/** A worker's file, whose default export is the function given as text. */
function worker(task: string) {
  const file = join(scratch(), 'worker.mjs');
  writeFileSync(
    file,
    `import fs from 'node:fs'; export function loaded() {} export default ${task}`,
  );
  return file;
}

function poolOf(task: string, taskMillis = 60_000) {
  const plan = { threads: 1, taskMillis, idleMillis: 1000, onFault: () => undefined };
  const pool = new ThreadPool({ ...plan, file: worker(task) });
  onTestFinished(() => pool.close());
  return pool;
}

describe('threads', () => {
  test('a task’s time begins when a thread is free for it', async () => {
    const pool = poolOf('(task) => { while (task === "endless"); return task; }', 2000);
    const outcomes = await Promise.allSettled([pool.run('endless'), pool.run('quick')]);
    expect(outcomes).toMatchObject([{ status: 'rejected' }, { value: 'quick' }]);
  });

  test('one who asks for much does not keep the others waiting', async () => {
    const pool = poolOf('(task) => task');
    const done = [];
    const askers = ['a', 'a', 'a', 'a', 'b'];
    await Promise.all(askers.map(async (asker) => done.push(await pool.run(asker, asker))));
    expect(done.join('')).toBe('aabaa');
  });
});

describe('uploads', () => {
  test('moves are answered at another table while a file is being read', async () => {
    const [begun, released] = [join(scratch(), 'begun'), join(scratch(), 'released')];
    const uploadWorker = worker(`() => {
      fs.writeFileSync(${JSON.stringify(begun)}, '');
      while (!fs.existsSync(${JSON.stringify(released)}));
      return { supplies: [] };
    }`);
    const node = await startNode({ uploadWorker });
    const { host } = await seatTable(node, 'clue', 1);
    const { code, token } = await node.api.createRoom({ game: 'dividend' });
    const upload = node.api.uploadBoards(code, token, 'anything');
    await expect.poll(() => existsSync(begun), { timeout: 30_000 }).toBe(true);
    await host.does({ type: 'say', text: 'Still here' });
    writeFileSync(released, '');
    expect(await upload).toEqual({ boards: [] });
  });

  test('the worst files within the limits, all at once, are each read or refused with a reason', async () => {
    const { api } = await startNode();
    const { code, token } = await api.createRoom({ game: 'dividend' });
    const uploads = HOSTILE_FILES.map(([, make]) =>
      api.uploadBoards(code, token, make(1)).then(
        () => 'boards-read',
        ({ body }) => body.reason,
      ),
    );
    for (const outcome of await Promise.all(uploads))
      expect(outcome).toMatch(/^(boards-|upload-too-intricate)/);
  });

  test('a file that takes too much time or memory is refused, and the next is read', async () => {
    const file = worker(`({ game }) => {
      while (game === 'slow');
      for (const kept = []; game === 'greedy'; ) kept.push(new Array(1e5).fill(0.5));
      return { supplies: [game] };
    }`);
    const refusal = { status: 413, body: { reason: 'upload-too-intricate' } };
    for (const [game, millis] of [
      ['slow', 1500],
      ['greedy', 600_000],
    ] as const) {
      const reader = new UploadReader(file, { warn: vi.fn() }, millis);
      onTestFinished(() => reader.close());
      await expect(reader.read({ game }, '')).rejects.toMatchObject(refusal);
      expect(await reader.read({ game: 'plain' }, '')).toEqual({ supplies: ['plain'] });
    }
  });

  test('only so many wait to be read', async () => {
    const reader = new UploadReader(worker('() => ({})'), { warn: vi.fn() });
    onTestFinished(() => reader.close());
    const reads = Array.from({ length: LIMITS.unreadUploads + 1 }, () => reader.read({}, ''));
    const refused = (await Promise.allSettled(reads)).filter(({ status }) => status === 'rejected');
    expect(refused).toMatchObject([{ reason: { status: 429 } }]);
  });

  test('a room that has had many is loaded from a recent snapshot', async () => {
    const { api, store } = await startNode();
    const { code, token } = await api.createRoom({ game: 'dividend' });
    const [, mostBoards] = HOSTILE_FILES.find(([name]) => name === 'the most boards');
    for (let count = 0; count < 30; count++) await api.uploadBoards(code, token, mostBoards(1));
    const { snapshot, lastSeq } = await store.exportRoom(code);
    expect(lastSeq - snapshot.seq).toBeLessThan(20);
  });
});

test('a long log with no snapshot is read a page at a time', async () => {
  const first = await startNode();
  const { code, host } = await seatTable(first, 'clue', 1);
  await Promise.all(
    Array.from({ length: 600 }, (_, line) => host.does({ type: 'say', text: `${line}` })),
  );
  await first.close();

  const pages = [];
  const { api } = await startNode({
    meddle: (store) => ({
      snapshots: async (codes) => codes.map(() => null),
      async news(...args) {
        const news = await store.news(...args);
        pages.push(news[0].entries.length);
        return news;
      },
    }),
  });
  expect((await api.view(code)).room.chat.at(-1).text).toBe('599');
  expect(Math.max(...pages)).toBeLessThan(300);
});

test('a socket that sends far more than any client would is hung up on, and can dial again', async () => {
  const { host } = await seatTable(await startNode({ flags: { 'rate-limits': 'on' } }), 'clue', 1);
  const dropped = new Promise((resolve) => host.socket.once('disconnect', resolve));
  for (let count = 0; count < 6; count++) host.socket.emit('act', 'x'.repeat(900_000));
  await dropped;
  expect(await host.act({ type: 'say', text: 'Sorry' })).toEqual({ ok: true });
});

test('a deleted room’s many screens are told so, and their network has made no guess', async () => {
  const one = await startNode({ flags: { 'rate-limits': 'on' } });
  const two = await startNode({ flags: { 'rate-limits': 'on' }, time: one.time });
  const { code, token } = await one.api.createRoom({ game: 'clue' });
  const other = await one.api.createRoom({ game: 'clue' });
  const screens = await Promise.all(
    Array.from({ length: 100 }, (_, index) => connect([one, two][index % 2].origin, code)),
  );
  await one.api.deleteRoom(code, token);
  const told = await Promise.all(screens.map((screen) => screen.closed()));
  expect(new Set(told)).toEqual(new Set(['room-not-found']));
  for (const { api } of [one, two]) await api.view(other.code);

  one.time.advance(10 * 60_000 + 1);
  const guesses = Array.from({ length: 31 }, () => fetch(`${one.origin}/api/rooms/${code}`));
  expect((await Promise.all(guesses)).map(({ status }) => status)).toContain(429);
});
