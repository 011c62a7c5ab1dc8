import { clue } from '@parlour/clue';
import { dividend } from '@parlour/dividend';
import { viewSchema } from '@parlour/protocol';
import { applyPatch } from 'rfc6902';
import { describe, expect, test, vi } from 'vitest';
import { freshDatabase, startNode } from './harness/node';
import { connect, flush, Guest, playUntil, seatTable, startTable } from './harness/table';

function events(guest: Guest) {
  return guest.frames
    .filter((frame) => frame.startsWith('2'))
    .map((frame) => JSON.parse(frame.slice(1)));
}

describe('connecting', () => {
  test('only a token identifies a member, and a wrong one is no spectator', async () => {
    const node = await startNode();
    const { code, host } = await seatTable(node, 'clue');
    const other = await node.api.createRoom({ game: 'clue', name: 'Zed' });
    for (const token of [host.seat, code, '', other.token, 7, { token: host.token }]) {
      const guest = new Guest({ origin: node.origin, code, token });
      expect(await guest.closed()).toBe('bad-token');
      expect(guest.frames).toEqual([]);
    }
    await expect(node.api.deleteRoom(code, host.seat)).rejects.toMatchObject({ status: 401 });
  });

  test.each(['BCDFGH', 'nonsense', ''])(
    'the unknown room "%s" fails the connection',
    async (code) => {
      const { origin } = await startNode();
      expect(await new Guest({ origin, code }).closed()).toBe('room-not-found');
    },
  );

  test('a code works in any case, with spaces or hyphens, and has no vowel', async () => {
    const node = await startNode();
    const { code } = await node.api.createRoom({ game: 'clue' });
    expect(code).toMatch(/^[BCDFGHJKMPRSTWXZ]{6}$/);
    for (const gap of [' ', '-']) {
      const typed = ` ${code.slice(0, 3)}${gap}${code.slice(3)}`.toLowerCase();
      expect((await node.api.view(typed)).room.code).toBe(code);
      expect((await connect(node.origin, typed)).view.room.code).toBe(code);
    }
  });

  test('two tabs stay in step, and the seat is offline only when the last closes', async () => {
    const node = await startNode();
    const {
      code,
      players: [ann, bo],
    } = await seatTable(node, 'clue');
    const tab = await connect(node.origin, code, bo.token);
    await tab.does({ type: 'pick', suspect: 'plum' });
    await bo.flush();
    expect(bo.view).toEqual(tab.view);

    tab.close();
    await bo.does({ type: 'say', text: 'still here' });
    await ann.flush();
    expect(ann.view.room.seats[1].online).toBe(true);
    bo.close();
    await ann.until(({ room }) => !room.seats[1].online);
  });

  test('a game is played over long-polling alone', async () => {
    const node = await startNode();
    const { code, players } = await startTable(node, 'dividend');
    const polling = players.map(
      ({ options, seat }) =>
        new Guest({ ...options, code, socket: { transports: ['polling'] } }, seat),
    );
    await Promise.all(polling.map((guest) => guest.until()));
    await playUntil(polling);
    expect(polling[0].socket.io.engine.transport.name).toBe('polling');
    expect(polling[0].view.table.ledger).toHaveLength(3);
  });
});

describe('views and patches', () => {
  test.each([dividend, clue])(
    '$id: an independent RFC 6902 library rebuilds each view',
    async (game) => {
      const node = await startNode();
      const { code, players } = await startTable(node, game.id, 4);
      const viewers = [...players, await connect(node.origin, code)];
      await playUntil(players);
      await flush(viewers);

      for (const viewer of viewers) {
        const [[first, { rev: start, view }], ...patches] = events(viewer);
        expect(first).toBe('view');
        patches.forEach(([name, { rev, ops }], index) => {
          expect([name, rev]).toEqual(['patch', start + index + 1]);
          expect(ops).not.toEqual([]);
          expect(applyPatch(view, ops).filter(Boolean)).toEqual([]);
          viewSchema.parse(view);
          if (view.table) game.schemas.table.parse(view.table);
        });
        viewer.socket.emit('sync');
        await viewer.flush();
        expect(events(viewer).at(-1)).toMatchObject(['view', { rev: start + patches.length }]);
        expect(events(viewer).at(-1)[1].view).toEqual(view);
        expect(viewer.view).toEqual(view);
      }
    },
  );

  test('a move is committed before anyone hears of it, and its patch precedes its ack', async () => {
    let hold = Promise.resolve();
    let release;
    const append = vi.fn();
    const node = await startNode({
      meddle: (store) => ({ append: (batch) => (append(), hold.then(() => store.append(batch))) }),
    });
    const {
      code,
      players: [ann, bo],
    } = await seatTable(node, 'clue');
    hold = new Promise((resolve) => (release = resolve));
    append.mockClear();

    const ack = ann.send({ type: 'say', text: 'hello' });
    await vi.waitFor(() => expect(append).toHaveBeenCalled());
    await flush([ann, bo]);
    expect([...ann.frames, ...bo.frames].join()).not.toContain('hello');

    release();
    expect(await ack).toEqual({ ok: true });
    expect(ann.frames.at(-2)).toContain('hello');
    expect(JSON.stringify(await node.store.exportRoom(code))).toContain('hello');
  });

  test('turns never start over within a room', async () => {
    const { players, host } = await startTable(await startNode(), 'dividend');
    await playUntil(players);
    const { turn } = host.view.table;
    await host.does({ type: 'rematch', game: 'clue' });
    await host.does({ type: 'start' });
    expect(host.view.table.turn).toBeGreaterThan(turn);
  });
});

describe('commands', () => {
  test('a repeated id counts once, even after a restart and 99 other commands', async () => {
    const node = await startNode();
    const {
      code,
      players: [ann, bo],
    } = await seatTable(node, 'clue');
    const say = [{ type: 'say', text: 'once' }, { id: 'tap\0\ud83d' }] as const;
    expect(await Promise.all([ann.send(...say), ann.send(...say)])).toEqual([
      { ok: true },
      { ok: true },
    ]);
    await bo.send(...say);
    for (let count = 0; count < 99; count++) await ann.does({ type: 'lock', locked: false });
    await node.close();

    const again = await connect((await startNode()).origin, code, ann.token);
    expect(await again.send(...say)).toEqual({ ok: true });
    expect(again.view.room.chat).toEqual([ann, bo].map(({ seat }) => ({ by: seat, text: 'once' })));
  });

  test('an action that is no longer wanted is dropped, and one already tried says so', async () => {
    const { host } = await seatTable(await startNode(), 'clue');
    const ifTried = (_view: unknown, tried: boolean) => tried || !replaced;
    let replaced = false;
    const acks = ['sent', 'waiting'].map((text) => host.act({ type: 'say', text }, ifTried));
    replaced = true;
    host['socket'].io.engine.close();
    expect(await Promise.all(acks)).toMatchObject([{ ok: true }, { reason: 'dropped' }]);
    expect(host.view.room.chat.map(({ text }) => text)).toEqual(['sent']);
  });

  test('a tap made offline does not count in a later turn', async () => {
    const node = await startNode();
    const {
      code,
      players: [ann],
    } = await startTable(node, 'clue');
    const tab = await connect(node.origin, code, ann.token);
    ann.socket.disconnect();
    const late = ann.act({ type: 'roll' });
    await tab.does({ type: 'roll' });
    ann.wake();
    expect(await late).toMatchObject({ ok: false, code: 'stale' });
  });

  test('checks run in order: invalid, repeated, stale, forbidden, illegal, bad-clue', async () => {
    const {
      players: [ann, bo],
    } = await startTable(await startNode(), 'dividend');
    const { turn } = bo.view.table;
    const spelt = { type: 'write', channel: 'where', text: bo.view.me.target };
    await bo.send({ type: 'note', text: 'hm' }, { id: 'used' });

    expect(await bo.refusal({ type: 'buy' }, { id: 'used', turn: -1 })).toBe('invalid');
    expect(await bo.refusal({ type: 'pass' }, { id: 'used', turn: -1 })).toBe('accepted');
    expect(await bo.refusal({ type: 'pass' }, { turn: turn + 1 })).toBe('stale');
    expect(await bo.refusal({ type: 'pass' }, { turn })).toBe('forbidden');
    expect(await ann.refusal({ type: 'pass' }, { turn })).toBe('illegal');
    expect(await bo.refusal(spelt, { turn })).toBe('bad-clue');
    await ann.does({ type: 'pause' });
    expect(await bo.refusal({ type: 'pass' })).toBe('forbidden');
    expect(await bo.refusal(spelt)).toBe('illegal');
    expect(await bo.refusal({ type: 'note', text: 'any turn' }, { turn: -1 })).toBe('accepted');
    expect(await ann.refusal({ type: 'resume' }, { turn: -1 })).toBe('accepted');
  });

  test('malformed input names its cause and changes nothing', async () => {
    const node = await startNode();
    const { code, host } = await seatTable(node, 'dividend');
    const before = await node.store.exportRoom(code);
    const frames = [
      [null, /expected object/],
      [{ action: { type: 'start' } }, /^id:/],
      [{ id: 'x'.repeat(65), action: { type: 'start' } }, /^id:/],
      [{ id: 'x', turn: '1', action: { type: 'start' } }, /^turn:/],
      [{ id: 'x', action: { type: 'constructor' } }, /^action.type:/],
      [{ id: 'x', action: { type: 'say', text: '\0 ' } }, /^action.text: Write something/],
      [{ id: 'x', action: { type: 'configure', settings: { seconds: 4 } } }, /^settings.seconds:/],
      [{ id: 'x', action: { type: 'configure', settings: { assist: 'off' } } }, /assist/],
      [{ id: 'x', action: { type: 'configure', game: '__proto__' } }, /^game:/],
      [{ id: 'x', action: { type: 'add-bot', level: 'genius' } }, /novice, sleuth, master/],
    ];
    for (const [frame, cause] of frames) {
      const ack = await host.socket.emitWithAck('act', frame);
      expect(ack).toMatchObject({
        ok: false,
        code: 'invalid',
        message: expect.stringMatching(cause),
      });
    }
    host.socket.emit('act');
    host.socket.emit('error', 'boom');
    await host.flush();
    expect(await node.store.exportRoom(code)).toEqual(before);
  });

  test('a spectator can do nothing, not even make the table wait for the database', async () => {
    const news = vi.fn();
    const node = await startNode({
      database: await freshDatabase(),
      meddle: (store) => ({ news: news.mockImplementation(store.news) }),
    });
    const { code } = await seatTable(node, 'clue');
    const spectator = await connect(node.origin, code);
    news.mockClear();
    expect(await spectator.refusal({ type: 'say' })).toBe('invalid');
    expect(spectator.view.me).toBeNull();
    expect(await spectator.refusal({ type: 'start' })).toBe('forbidden');
    expect(await spectator.refusal({ type: 'roll' }, { turn: 9 })).toBe('stale');
    expect(news).not.toHaveBeenCalled();
  });

  test('a fault in a game’s rules refuses that move, and the table plays on', async () => {
    const node = await startNode();
    const { host } = await startTable(node, 'clue');
    vi.spyOn(clue, 'decide').mockImplementationOnce(() => {
      throw new Error('the envelope has the rope');
    });
    expect(await host.send({ type: 'roll' })).toMatchObject({ reason: 'server-fault' });
    await host.does({ type: 'roll' });
    expect(node.log.join()).toContain('A command failed');
    expect(node.log.join()).not.toContain('rope');
  });
});
