import { Api, newKey } from '@parlour/client';
import { query, ServerProcess } from '@parlour/testbed';
import { describe, expect, onTestFinished, test } from 'vitest';
import { freshDatabase, startNode } from './harness/node';
import { connect } from './harness/table';

const TEN_MINUTES = 600_000;
const SPENT = { status: 409, code: 'key-spent' };

const secretOf = ({ url }: { url: string }) => url.split('#move=')[1];
const namesIn = async (api: Api, code: string) =>
  (await api.view(code)).room.seats.map(({ name }) => name);

/** Each of the four requests, ready to be sent to any node any number of times. */
async function requests(api: Api) {
  const { code, token } = await api.createRoom({ game: 'clue', name: 'Ann' });
  const bo = await api.join(code, 'Bo');
  const secret = secretOf(await api.transfer(code, token));
  // One key serves all four, and must give each a token of its own.
  const key = newKey();
  const sendTo = (node: Api) =>
    Promise.all([
      node.createRoom({ game: 'dividend', name: 'Di', key }).then((made) => ({ ...made, url: '' })),
      node.join(code, 'Cy', key),
      node.claim(code, bo.seat, key),
      node.arrive(code, secret, key),
    ]);
  return { code, key, sendTo };
}

describe('a repeat gets the first answer and makes nothing', () => {
  test('when both come at once, to two nodes', async () => {
    const one = await startNode({ database: await freshDatabase() });
    const two = await startNode({ database: one.database, time: one.time });
    for (let race = 0; race < 5; race++) {
      const { code, sendTo } = await requests(one.api);
      const [first, ...others] = await Promise.all([one, two, two].map(({ api }) => sendTo(api)));
      expect(others).toEqual([first, first]);
      expect(new Set(first.map(({ token }) => token)).size).toBe(4);
      expect(await namesIn(two.api, code)).toEqual(['Ann', 'Bo', 'Cy']);
      expect((await two.api.view(code)).room.claims).toHaveLength(1);
    }
    expect(await query(one.database, 'SELECT code FROM rooms')).toHaveLength(10);
  });

  test('after the server was killed, on the embedded database', async () => {
    const server = await ServerProcess.start();
    onTestFinished(() => server.dispose());
    const api = new Api(server.origin);
    const { code, sendTo } = await requests(api);
    const first = await sendTo(api);
    await server.restart();
    expect(await sendTo(api)).toEqual(first);
    expect(await namesIn(api, code)).toEqual(['Ann', 'Bo', 'Cy']);
  });

  test('whatever else its body says, and though the game has begun', async () => {
    const { api, origin } = await startNode();
    const key = newKey();
    const made = await api.createRoom({ game: 'clue', name: 'Ann', key });
    const bo = await api.join(made.code, 'Bo', key);
    await api.join(made.code, 'Cy');
    await (await connect(origin, made.code, made.token)).does({ type: 'start' });
    expect(await api.join(made.code.toLowerCase(), '', key)).toEqual(bo);
    expect(await api.createRoom({ game: 'chess', key })).toEqual(made);
  });

  test('from an address that is past its limits', async () => {
    const { api } = await startNode({ flags: { 'rate-limits': 'on' } });
    const { code, sendTo } = await requests(api);
    const first = await sendTo(api);
    const exhaust = async (request: () => Promise<unknown>) => {
      const failed = (error) => error.status;
      while ((await request().catch(failed)) !== 429);
    };
    await exhaust(() => api.createRoom({ game: 'chess' }));
    await exhaust(() => api.join(code, 'Ann'));
    await exhaust(() => api.view('LLLLLL'));
    expect(await sendTo(api)).toEqual(first);
    await expect(api.claim(code, 's1')).rejects.toMatchObject({ status: 429 });
  });

  test('once its claim has been approved', async () => {
    const { api, origin } = await startNode();
    const { code, token } = await api.createRoom({ game: 'clue', name: 'Ann' });
    const { seat } = await api.join(code, 'Bo');
    const key = newKey();
    const ticket = await api.claim(code, seat, key);
    const ann = await connect(origin, code, token);
    await ann.does({ type: 'approve-claim', claim: ticket.claim, approved: true });
    expect(await api.claim(code, seat, key)).toEqual(ticket);
  });
});

test('a key is spent once its seat, claim, token or room has gone', async () => {
  const { api, origin } = await startNode();
  const key = newKey();
  const { code, token } = await api.createRoom({ game: 'clue', name: 'Ann', key });
  const bo = await api.join(code, 'Bo', key);

  const ticket = await api.claim(code, bo.seat, key);
  await api.withdrawClaim(code, ticket);
  await api.withdrawClaim(code, ticket);
  await expect(api.claim(code, bo.seat, key)).rejects.toMatchObject(SPENT);

  const secret = secretOf(await api.transfer(code, bo.token));
  await api.arrive(code, secret, key);
  await expect(api.join(code, 'Bo', key)).rejects.toMatchObject(SPENT);

  await (await connect(origin, code, token)).does({ type: 'kick', seat: bo.seat });
  await expect(api.arrive(code, secret, key)).rejects.toMatchObject(SPENT);
  expect(await namesIn(api, code)).toEqual(['Ann']);

  await api.deleteRoom(code, token);
  await expect(api.createRoom({ game: 'clue', key })).rejects.toMatchObject(SPENT);
});

test('a refusal does not use up its key', async () => {
  const { api } = await startNode();
  const { code } = await api.createRoom({ game: 'clue', name: 'Ann' });
  const key = newKey();
  await expect(api.join(code, 'Ann', key)).rejects.toMatchObject({ code: 'name-taken' });
  await api.join(code, 'Bo', key);
  expect(await namesIn(api, code)).toEqual(['Ann', 'Bo']);
});

test('after ten minutes a key makes a new room, but never gives two seats one token', async () => {
  const { api, time } = await startNode();
  const key = newKey();
  const made = await api.createRoom({ game: 'clue', name: 'Ann', key });
  const bo = await api.join(made.code, 'Bo', key);
  time.advance(TEN_MINUTES);
  expect(await api.createRoom({ game: 'clue', key })).toEqual(made);
  time.advance(1);
  const later = await api.createRoom({ game: 'clue', key });
  expect(later.code).not.toBe(made.code);
  expect(later.token).not.toBe(made.token);
  expect(await api.join(made.code, 'Cy', key)).toEqual(bo);
});

test('neither a key nor its tokens are stored or logged', async () => {
  const { api, database, log } = await startNode({ flags: { 'log-level': 'debug' } });
  const { key, sendTo } = await requests(api);
  const answers = await sendTo(api);
  const tables = ['entries', 'room_keys'].map((name) => query(database, `SELECT * FROM ${name}`));
  const kept = JSON.stringify([await Promise.all(tables), log]);
  expect(kept).toContain('receipted');
  for (const secret of [key, ...answers.map(({ token }) => token)]) {
    expect(kept).not.toContain(secret);
  }
});

test('a key has 22 to 64 characters, and a client may send none', async () => {
  const { api, origin } = await startNode();
  const { code } = await api.createRoom({ game: 'dividend', key: 'k'.repeat(64) });
  for (const length of [21, 65]) {
    await expect(api.join(code, 'Bo', 'k'.repeat(length))).rejects.toMatchObject({
      status: 400,
      message: 'key: A key has 22 to 64 characters.',
    });
  }
  const join = () =>
    fetch(`${origin}/api/rooms/${code}/seats`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: '{"name":"Bo"}',
    });
  expect([(await join()).status, (await join()).status]).toEqual([201, 409]);
});

describe('a glance', () => {
  test('says that the table waits for a member only to that member', async () => {
    const { api, origin } = await startNode();
    const { code, token } = await api.createRoom({ game: 'clue', name: 'Ann' });
    const bo = await api.join(code, 'Bo');
    await api.join(code, 'Cy');
    const waits = async (bearer?: string) => (await api.glance(code, bearer)).waitsForYou;
    expect(await waits(token)).toBe(false);
    await connect(origin, code, bo.token);
    expect([await waits(token), await waits(bo.token), await waits()]).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('at rooms that are gone is limited apart from the door', async () => {
    const { api } = await startNode({ flags: { 'rate-limits': 'on' } });
    const { code } = await api.createRoom({ game: 'clue', name: 'Ann' });
    const statuses = [];
    for (let count = 0; count <= 50; count++) {
      statuses.push(await api.glance('LLLLLL').catch(({ status }) => status));
    }
    expect(statuses).toEqual([...Array(50).fill(404), 429]);
    await expect(api.glance(code)).rejects.toMatchObject({ status: 429 });
    await api.join(code, 'Bo');
  });
});
