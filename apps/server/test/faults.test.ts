import { PostgresProcess, query } from '@parlour/testbed';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startNode } from './harness/node';
import { connect, Guest, playUntil, seatTable, startTable } from './harness/table';

const PATIENTLY = { timeout: 60_000 };

test('while the database is away moves are unavailable, and play resumes by itself', async () => {
  const postgres = await PostgresProcess.start();
  onTestFinished(() => postgres.dispose());
  const node = await startNode({ database: postgres.url });
  const { code, players } = await startTable(node, 'clue');
  const [ann, bo] = players;
  const status = async (path) => (await fetch(node.origin + path)).status;

  await postgres.crash();
  expect(await bo.refusal({ type: 'say', text: 'lost' })).toBe('unavailable');
  expect([await status('/healthz'), await status('/readyz')]).toEqual([200, 503]);
  await expect(node.api.join(code, 'Di')).rejects.toMatchObject({
    status: 503,
    code: 'unavailable',
  });
  const roll = ann.act({ type: 'roll' });
  const spectator = new Guest({ origin: node.origin, code });
  await expect
    .poll(() => [ann, spectator].map((guest) => guest.getSnapshot().status), PATIENTLY)
    .toEqual(['unavailable', 'unavailable']);

  await postgres.restart();
  expect(await roll).toEqual({ ok: true });
  expect((await spectator.until(({ table }) => table.phase === 'move')).room.chat).toEqual([]);
  expect(await status('/readyz')).toBe(200);
});

describe('when a commit’s answer is lost', () => {
  async function unlucky() {
    const fate = { lose: false };
    const node = await startNode({
      meddle: (store) => ({
        async append(batch) {
          const won = await store.append(batch);
          if (!fate.lose) return won;
          fate.lose = false;
          throw new Error('Connection terminated');
        },
      }),
    });
    const table = await seatTable(node, 'clue');
    fate.lose = true;
    return { node, ...table };
  }

  test('the resent move is not applied twice', async () => {
    const { host } = await unlucky();
    expect(await host.act({ type: 'say', text: 'once' })).toEqual({ ok: true });
    expect(host.frames.join()).toContain('"unavailable"');
    expect(host.view.room.chat).toHaveLength(1);
  });

  test('the table still hears of the move if nobody sends it again', async () => {
    const {
      node,
      players: [ann, bo],
    } = await unlucky();
    expect(await ann.refusal({ type: 'start' })).toBe('unavailable');
    node.time.advance(1000);
    await bo.until(({ room }) => room.status === 'playing');
  });
});

describe('stored data', () => {
  /** A game long enough to have a snapshot, with its node stopped. */
  async function stored() {
    const node = await startNode();
    const { code, players, host } = await startTable(node, 'clue');
    await playUntil(players, () => host.view.table.turn > 120, { patience: Infinity });
    await node.close();
    const spoil = async (sql) =>
      expect(await query(node.database, `${sql} RETURNING room`, [code])).not.toEqual([]);
    return { code, host, spoil };
  }

  test.each(['{"code":', '{}', 'null'])(
    'a snapshot damaged to %s gives way to the log',
    async (body) => {
      const { code, host, spoil } = await stored();
      await spoil(`UPDATE snapshots SET body = '${body}' WHERE room = $1`);
      const { view } = await connect((await startNode()).origin, code, host.token);
      expect([view.table, view.me.seen]).toEqual([host.view.table, host.view.me.seen]);
    },
  );

  test.each([
    `UPDATE entries SET body = 'secret {' WHERE room = $1 AND seq = 110`,
    `UPDATE entries SET body = '{"events":[{"type":"secret"}]}' WHERE room = $1 AND seq = 110`,
    `DELETE FROM entries WHERE room = $1 AND seq = 110`,
  ])('a damaged room says so, and the others play on: %s', async (sql) => {
    const { code, host, spoil } = await stored();
    await spoil(sql);
    const node = await startNode();
    await expect(node.api.view(code)).rejects.toMatchObject({ code: 'room-damaged' });
    expect(await new Guest({ ...host.options, origin: node.origin }).closed()).toBe('room-damaged');
    expect(node.log.join()).toContain(`"room":"${code}","seq":109`);
    expect(node.log.join()).not.toContain('secret');
    await playUntil((await startTable(node, 'dividend')).players);
  });

  test('a snapshot of another version gives way to the log', async () => {
    const { code, host, spoil } = await stored();
    await spoil(
      `UPDATE snapshots SET format = 0, body = replace(body, 'Ann', 'Old') WHERE room = $1`,
    );
    expect((await (await startNode()).api.view(code)).room.names).toEqual(host.view.room.names);
  });

  test('a log that is put back under a running node gets no gap, and the table follows it', async () => {
    const node = await startNode();
    const { code, host } = await seatTable(node, 'clue');
    const backup = await node.store.exportRoom(code);
    await host.does({ type: 'say', text: 'after the backup' });
    await node.store.importRoom(backup, true);

    expect(await host.act({ type: 'say', text: 'after the restore' })).toEqual({ ok: true });
    expect(host.view.room.chat).toEqual([{ by: host.seat, text: 'after the restore' }]);
    expect((await (await startNode()).api.view(code)).room.chat).toEqual(host.view.room.chat);
  });

  test('a room that a newer version has written is unavailable', async () => {
    const { code, spoil } = await stored();
    await spoil('UPDATE entries SET format = format + 1 WHERE room = $1 AND seq = 110');
    await expect((await startNode()).api.view(code)).rejects.toMatchObject({ code: 'unavailable' });
  });
});

test('a client that stops reading is dropped, and comes back to the present view', async () => {
  const node = await startNode({ flags: { 'metrics-token': 'x' } });
  const {
    players: [ann, slow],
  } = await seatTable(node, 'clue');
  const text = '👨‍👩‍👧‍👦'.repeat(160);
  for (let line = 0; line < 100; line++) await ann.does({ type: 'say', text });
  const { ws } = slow.socket.io.engine.transport;
  ws.pause();

  for (let asked = 0; asked < 1000 && ann.view.room.seats[1].online; asked++) {
    slow.socket.emit('sync');
    await ann.flush();
  }
  expect(ann.view.room.seats[1].online).toBe(false);
  await ann.does({ type: 'start' });
  ws.resume();
  await slow.until(({ room }) => room.status === 'playing');
});

test('a lobby that never started is removed after 7 days, unless someone comes back to it', async () => {
  const first = await startNode();
  const unused = await first.api.createRoom({ game: 'clue' });
  const watched = await first.api.createRoom({ game: 'clue' });
  const { code, host } = await startTable(first, 'clue');
  for (const type of ['abandon', 'rematch']) await host.does({ type });
  first.time.advance(2);
  const younger = await first.api.createRoom({ game: 'clue' });
  await first.close();

  first.time.advance(7 * 24 * 3_600_000 - 60_001);
  const { store, origin, time } = await startNode({
    time: first.time,
    // The embedded database has no record of who is present.
    meddle: () => ({ setPresence: async () => undefined }),
  });
  await connect(origin, watched.code);
  time.advance(60_000);
  await expect.poll(() => store.exportRoom(unused.code), PATIENTLY).toBeNull();
  for (const kept of [code, younger.code, watched.code])
    expect(await store.exportRoom(kept)).not.toBeNull();
});
