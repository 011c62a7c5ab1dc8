import { describe, expect, test } from 'vitest';
import { ManualTime } from './harness/manual-time';
import { startNode } from './harness/node';
import { connect, flush, Guest, playUntil, seatTable, startTable } from './harness/table';

async function goOffline(guest: Guest, witness: Guest) {
  guest.close();
  await witness.until(({ room }) => !room.seats.find(({ id }) => id === guest.seat).online);
}

const approve = (claim: string, approved = true) => ({ type: 'approve-claim', claim, approved });

describe('joining', () => {
  test('refusals come in order: in progress, locked, full, name taken', async () => {
    const node = await startNode();
    const { code, host, players } = await startTable(node, 'clue', 6);
    const refusal = () =>
      node.api.join(code, 'Ann').catch((error) => `${error.status} ${error.code}`);
    await host.does({ type: 'lock', locked: true });
    expect(await refusal()).toBe('409 game-in-progress');
    await host.does({ type: 'abandon' });
    await host.does({ type: 'rematch' });
    expect(await refusal()).toBe('409 room-locked');
    await host.does({ type: 'lock', locked: false });
    expect(await refusal()).toBe('409 room-full');
    await host.does({ type: 'kick', seat: players[5].seat });
    expect(await refusal()).toBe('409 name-taken');
  });

  test('a latecomer watches, sits down once the game is over, and plays the next', async () => {
    const node = await startNode();
    const { code, host, players } = await startTable(node, 'dividend');
    await expect(node.api.join(code, 'Di')).rejects.toMatchObject({ code: 'game-in-progress' });
    await playUntil(players);
    const di = await connect(node.origin, code, (await node.api.join(code, 'Di')).token);
    await host.does({ type: 'rematch' });
    await host.does({ type: 'start' });
    await di.flush();
    expect(di.view).toMatchObject({ table: { rounds: 4 }, me: { role: 'helper' } });
  });

  test('of many who join at once, the last seat goes to exactly one', async () => {
    const node = await startNode();
    const { code } = await seatTable(node, 'clue', 5);
    const tries = [...'abcdefgh'].map((name) =>
      node.api.join(code, name).then(
        () => 'seated',
        (error) => error.code,
      ),
    );
    expect((await Promise.all(tries)).sort()).toEqual([...Array(7).fill('room-full'), 'seated']);
  });

  test('three who seal in the same instant all succeed', async () => {
    const {
      players: [ann, ...helpers],
    } = await startTable(await startNode(), 'dividend', 4);
    const seals = ['where', 'look', 'do'].map((channel, index) =>
      helpers[index].act({ type: 'write', channel, text: 'nearby' }),
    );
    expect(await Promise.all(seals)).toEqual(Array(3).fill({ ok: true }));
    await ann.until(({ table }) => table.phase === 'shopping');
  });

  test.each([
    ['Sam', ' sam '],
    ['Zoë', 'ZOE\u0308'],
    ['Sam', 'Ｓａｍ'],
    ['Sam', 'S\u200dam'],
    ['Sam', 'Sam\u2800'],
    ['Weiß', 'WEISS'],
  ])('after %s, %s is asked for another name', async (first, second) => {
    const { api } = await startNode();
    const { code } = await api.createRoom({ game: 'clue', name: first });
    await expect(api.join(code, second)).rejects.toMatchObject({ code: 'name-taken' });
  });

  test('names are stored whole, cleaned, or refused with the cause', async () => {
    const node = await startNode();
    const { code } = await node.api.createRoom({ game: 'dividend' });
    const whole = [
      'Zoë',
      '李小龍',
      'שרה',
      'می\u200cنا',
      '👨‍👩‍👧‍👦'.repeat(20),
      '<img onerror=x>',
      '=1+1',
      '__proto__',
    ];
    for (const name of [...whole, 'A\0n\u202en\ud83d', ' Mary\n Jo '])
      await node.api.join(code, name);
    for (const name of [
      '',
      ' \0\u200b',
      '\u3164',
      'x'.repeat(21),
      `e${'\u0301'.repeat(30)}`.repeat(20),
    ]) {
      await expect(node.api.join(code, name)).rejects.toMatchObject({
        status: 400,
        message: 'name: A name has 1 to 20 characters.',
      });
    }
    await node.close();
    const { room } = await (await startNode()).api.view(code);
    expect(room.seats.map(({ name }) => name)).toEqual([...whole, 'Ann', 'Mary Jo']);
  });
});

describe('reclaiming a seat', () => {
  test('in the lobby one player approves; the table is told and the old token dies', async () => {
    const node = await startNode();
    const {
      code,
      players: [ann, bo, cy],
    } = await seatTable(node, 'clue');
    await expect(node.api.claim(code, bo.seat)).rejects.toMatchObject({ code: 'seat-online' });
    await goOffline(bo, ann);

    const { claim, word, token } = await node.api.claim(code, bo.seat);
    await cy.flush();
    expect(cy.view.room.claims).toEqual([{ id: claim, seat: bo.seat, word }]);
    expect(await new Guest({ origin: node.origin, code, token }).closed()).toBe('bad-token');

    await cy.does(approve(claim));
    expect(cy.view.room.notices.at(-1)).toMatchObject({ type: 'reclaimed', name: 'Bo' });
    expect((await connect(node.origin, code, token)).view.me.seat).toBe(bo.seat);
    expect(await new Guest(bo.options).closed()).toBe('bad-token');
  });

  test('in a game two must approve, and one cannot do it twice', async () => {
    const node = await startNode();
    const {
      code,
      players: [ann, bo, cy],
    } = await startTable(node, 'clue');
    await goOffline(bo, ann);
    const { claim, token } = await node.api.claim(code, bo.seat);
    await ann.does(approve(claim));
    await ann.does(approve(claim));
    expect(ann.view.room.claims).toHaveLength(1);
    await cy.does(approve(claim));
    expect((await connect(node.origin, code, token)).view.me.hand).toEqual(bo.view.me.hand);
  });

  test('one is enough if only one is online', async () => {
    const node = await startNode();
    const {
      code,
      players: [ann, bo, cy],
    } = await startTable(node, 'clue');
    await goOffline(bo, ann);
    await goOffline(cy, ann);
    const { claim, token } = await node.api.claim(code, bo.seat);
    await ann.does(approve(claim));
    expect((await connect(node.origin, code, token)).view.me.seat).toBe(bo.seat);
  });

  test.each(['is refused', 'is 2 minutes old', 'is for a seat whose owner is back'])(
    'a claim that %s is void',
    async (fate) => {
      const node = await startNode();
      const {
        code,
        players: [ann, bo],
      } = await seatTable(node, 'clue');
      await goOffline(bo, ann);
      const { claim, token } = await node.api.claim(code, bo.seat);
      await ann.flush();
      if (fate === 'is refused') await ann.does(approve(claim, false));
      else if (fate === 'is 2 minutes old') node.time.advance(120_000);
      else await connect(node.origin, code, bo.token);

      await ann.until(({ room }) => room.claims.length === 0);
      expect(await ann.refusal(approve(claim))).toBe('illegal');
      expect(await new Guest({ origin: node.origin, code, token }).closed()).toBe('bad-token');
    },
  );
});

describe('moving a seat', () => {
  test('the link works once, and the old device is let go', async () => {
    const node = await startNode();
    const { code, host } = await startTable(node, 'clue');
    await host.does({ type: 'mark', card: 'rope', column: 'envelope', mark: 'maybe' });
    const { url } = await node.api.transfer(code, host.token);
    const [link, secret] = url.split('#move=');
    expect(link).toBe(`${node.origin}/r/${code}`);

    const { token } = await node.api.arrive(code, secret);
    expect(await host.closed()).toBe('bad-token');
    expect((await connect(node.origin, code, token)).view.me).toEqual(host.view.me);
    await expect(node.api.arrive(code, secret)).rejects.toMatchObject({ code: 'link-expired' });
  });

  test('the link lasts 5 minutes', async () => {
    const node = await startNode();
    const { code, token } = await node.api.createRoom({ game: 'clue', name: 'Ann' });
    const inTime = await node.api.transfer(code, token);
    node.time.advance(299_999);
    const moved = await node.api.arrive(code, inTime.url.split('=')[1]);

    const { url } = await node.api.transfer(code, moved.token);
    node.time.advance(300_000);
    await expect(node.api.arrive(code, url.split('=')[1])).rejects.toMatchObject({ status: 409 });
  });
});

describe('the host', () => {
  test('when the host leaves, the next player who is online is host', async () => {
    const {
      players: [ann, bo, cy],
    } = await startTable(await startNode(), 'clue', 4);
    await goOffline(bo, ann);
    await ann.does({ type: 'leave' });
    expect(await ann.closed()).toBe('bad-token');
    expect(cy.view.room.host).toBe(cy.seat);
    expect(cy.view.room.seats[0]).toMatchObject({ name: 'Ann', bot: 'sleuth' });
  });

  test('a minute after the host’s phone locks, any player may take over', async () => {
    const node = await startNode();
    const {
      players: [ann, bo],
    } = await startTable(node, 'dividend');
    node.time.advance(600_000);
    await goOffline(ann, bo);
    node.time.advance(59_999);
    expect(await bo.refusal({ type: 'take-host' })).toBe('illegal');
    node.time.advance(1);
    await bo.until(({ me }) => me.can.includes('take-host'));
    await bo.does({ type: 'take-host' });
    expect(bo.view.me.host).toBe(true);
  });

  test('in the first minute after a restart nobody takes over or claims a seat', async () => {
    const first = await startNode();
    const {
      code,
      players: [ann, bo],
    } = await startTable(first, 'clue');
    await first.close();
    const node = await startNode({ time: new ManualTime(first.time.now() + 3_600_000) });
    const back = await connect(node.origin, code, bo.token);

    expect(await back.refusal({ type: 'take-host' })).toBe('illegal');
    await expect(node.api.claim(code, ann.seat)).rejects.toMatchObject({ code: 'too-soon' });
    node.time.advance(60_000);
    await node.api.claim(code, ann.seat);
    await back.does({ type: 'take-host' });
  });

  test('a host who holds up the table with the page open can be nudged, then replaced', async () => {
    const node = await startNode();
    const { players } = await startTable(node, 'dividend');
    const [ann, bo] = players;
    await playUntil(players, () => ann.view.table.phase === 'shopping');
    await bo.does({ type: 'nudge' });
    await ann.until(({ room }) => room.notices.at(-1)?.type === 'nudged');
    node.time.advance(60_000);
    await bo.does({ type: 'take-host' });
    await bo.does({ type: 'pass' });
    await bo.does({ type: 'next' });
    expect(bo.view.table.round).toBe(2);
  });

  test('a host who answers the nudge keeps the role', async () => {
    const node = await startNode();
    const {
      players: [ann, bo],
    } = await startTable(node, 'clue');
    await bo.does({ type: 'nudge' });
    await ann.does({ type: 'roll' });
    node.time.advance(60_000);
    expect(await bo.refusal({ type: 'take-host' })).toBe('illegal');
  });

  test('a removed player gets nothing more, and their token is dead', async () => {
    const node = await startNode();
    const { code, players } = await startTable(node, 'dividend', 4);
    const [ann, bo, cy] = players;
    await flush(players);
    const heard = bo.frames.length;
    await Promise.all([ann.does({ type: 'kick', seat: bo.seat }), bo.closed()]);
    await cy.does({ type: 'note', text: 'now we can talk' });

    expect(bo.frames.slice(heard)).toEqual([]);
    expect(bo.getSnapshot().error.code).toBe('bad-token');
    await expect(node.api.transfer(code, bo.token)).rejects.toMatchObject({ status: 401 });
    expect(cy.view.room.names[bo.seat]).toBe('Bo');
  });

  test('only the host deletes a room, and then it is gone for everyone', async () => {
    const node = await startNode();
    const {
      code,
      players: [ann, bo],
    } = await startTable(node, 'clue');
    await ann.does({ type: 'abandon' });
    await expect(node.api.deleteRoom(code, bo.token)).rejects.toMatchObject({ status: 403 });
    await node.api.deleteRoom(code, ann.token);
    expect(await bo.closed()).toBe('room-not-found');
    await expect(node.api.review(ann.view.room.review)).rejects.toMatchObject({ status: 404 });
    expect(await node.store.exportRoom(code)).toBeNull();
  });
});

describe('a claim', () => {
  /** Ann, Bo and Cy, with Bo's seat asked for. With `screen`, the host has no seat. */
  async function claimed({ screen = false, playing = true }) {
    const node = await startNode();
    const { code, token } = await node.api.createRoom({
      game: 'dividend',
      name: screen ? undefined : 'Di',
    });
    const host = await connect(node.origin, code, token);
    const [ann, bo] = [await node.api.join(code, 'Ann'), await node.api.join(code, 'Bo')];
    await node.api.join(code, 'Cy');
    if (playing) await host.does({ type: 'start' });
    const ticket = await node.api.claim(code, bo.seat);
    const isLetIn = () =>
      node.api.transfer(code, ticket.token).then(
        () => true,
        () => false,
      );
    return {
      node,
      code,
      host,
      ticket,
      isLetIn,
      sitAnn: () => connect(node.origin, code, ann.token),
    };
  }

  test('is withdrawn by its claimant, and by nobody else', async () => {
    const { node, code, host, ticket } = await claimed({});
    await expect(
      node.api.withdrawClaim(code, { ...ticket, token: host.token }),
    ).rejects.toMatchObject({ code: 'bad-token' });
    await node.api.withdrawClaim(code, ticket);
    expect(await host.refusal(approve(ticket.claim))).toBe('illegal');
  });

  test('with one approval goes through when the only other player goes offline', async () => {
    const { host, ticket, isLetIn, sitAnn } = await claimed({});
    const ann = await sitAnn();
    await host.does(approve(ticket.claim));
    expect(await isLetIn()).toBe(false);
    ann.close();
    await host.until(({ room }) => room.claims.length === 0);
    expect(await isLetIn()).toBe(true);
  });

  test.each([
    ['in the lobby', false, true, true],
    ['in play, with no player online', true, false, true],
    ['in play, with a player online', true, true, false],
  ])('and a host with no seat, %s', async (_when, playing, annIsOnline, approves) => {
    const { host, ticket, isLetIn, sitAnn } = await claimed({ screen: true, playing });
    if (annIsOnline) await sitAnn();
    await host.send(approve(ticket.claim));
    expect(await isLetIn()).toBe(approves);
    if (approves) return;
    await host.does(approve(ticket.claim, false));
    expect(host.view.room.claims).toEqual([]);
  });
});
