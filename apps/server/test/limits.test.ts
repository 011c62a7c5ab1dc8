import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { io } from 'socket.io-client';
import { Door } from '../src/rooms/door';
import { startNode } from './harness/node';
import { connect, Guest, seatTable } from './harness/table';

const limited = (flags = {}) => startNode({ flags: { 'rate-limits': 'on', ...flags } });

function post(node, path: string, body: string, headers = {}) {
  return fetch(node.origin + path, {
    method: 'POST',
    body,
    headers: { 'content-type': 'application/json', ...headers },
  });
}

async function statuses(count: number, request: (index: number) => Promise<Response>) {
  const seen = [];
  for (let index = 0; index < count; index++) seen.push((await request(index)).status);
  return seen;
}

/** JSON of exactly so many bytes. */
function padded(value: object, bytes: number) {
  const bare = JSON.stringify({ ...value, padding: '' }).length;
  return { ...value, padding: 'x'.repeat(bytes - bare) };
}

describe('sizes: at the limit works, past it is refused', () => {
  test('a chat line has 280 characters as people count them', async () => {
    const { host } = await seatTable(await startNode(), 'clue', 1);
    expect(await host.refusal({ type: 'say', text: '🇪🇸'.repeat(280) })).toBe('accepted');
    expect(await host.refusal({ type: 'say', text: 'x'.repeat(281) })).toBe('invalid');
  });

  test('a socket message has 16 KB, and a larger one is answered, not hung up on', async () => {
    const { host } = await seatTable(await startNode(), 'clue', 1);
    const send = (bytes) =>
      host.socket.emitWithAck(
        'act',
        padded({ id: `${bytes}`, action: { type: 'lock', locked: true } }, bytes),
      );
    expect(await send(16_384)).toEqual({ ok: true });
    for (const bytes of [16_385, 900_000])
      expect(await send(bytes)).toMatchObject({ code: 'invalid', reason: 'too-large' });
  });

  test('a JSON body has 16 KB', async () => {
    const node = await startNode();
    const create = (bytes) =>
      post(node, '/api/rooms', JSON.stringify(padded({ game: 'clue' }, bytes)));
    expect((await create(16_384)).status).toBe(201);
    const refused = await create(16_385);
    expect([refused.status, (await refused.json()).message]).toEqual([
      413,
      'That is too large: the limit is 16 KB.',
    ]);
  });

  test('a boards file has 256 KB and 500 boards, and a refused one changes nothing', async () => {
    const { api } = await startNode();
    const { code, token } = await api.createRoom({ game: 'dividend' });
    const boards = (count) =>
      Array.from({ length: count }, (_, row) =>
        [...'abcdef'].map((letter) => `thing ${letter}${row}`).join(','),
      ).join('\n');
    const upload = (text) => api.uploadBoards(code, token, text);
    expect((await upload(boards(500).padEnd(256 * 1024, '\n'))).boards).toHaveLength(500);
    await expect(upload(boards(1).padEnd(256 * 1024 + 1, '\n'))).rejects.toMatchObject({
      status: 413,
      message: expect.stringMatching(/256 KB/),
    });
    await expect(upload(boards(501))).rejects.toMatchObject({
      status: 413,
      message: expect.stringMatching(/500/),
    });
    await expect(upload(`${boards(2)}\na,b,c`)).rejects.toMatchObject({
      status: 400,
      message: expect.stringMatching(/Line 3/),
    });
    expect((await api.boards(code)).boards).toHaveLength(500);
  });

  test('a member has 8 sockets, and a ninth takes the place of the oldest', async () => {
    const node = await startNode();
    const { code, host } = await seatTable(node, 'clue', 1);
    const tabs = [];
    for (let tab = 2; tab <= 9; tab++) tabs.push(await connect(node.origin, code, host.token));
    expect(await host.closed()).toBe('too-many-sockets');
    await tabs[0].does({ type: 'lock', locked: true });
    for (const tab of tabs) await tab.until(({ room }) => room.locked && room.hostOnline);
  });

  test('a room has 1,000 spectators, who are all told of a move', async () => {
    const node = await startNode();
    const { code, host } = await seatTable(node, 'clue', 1);
    const crowd = [];
    while (crowd.length < 1000)
      crowd.push(
        ...(await Promise.all(Array.from({ length: 100 }, () => connect(node.origin, code)))),
      );
    expect(await new Guest({ origin: node.origin, code }).closed()).toBe('too-many-sockets');
    await host.does({ type: 'lock', locked: true });
    await Promise.all(crowd.map((spectator) => spectator.until(({ room }) => room.locked)));
  });
});

describe('rates', () => {
  test('a member has bursts of 40 commands and 10 a second, over all their sockets', async () => {
    const node = await limited();
    const { code, host } = await seatTable(node, 'clue', 1);
    const tab = await connect(node.origin, code, host.token);
    const accepted = async () => {
      const tries = Array.from({ length: 50 }, (_, index) =>
        [host, tab][index % 2].refusal({ type: 'lock', locked: true }),
      );
      return (await Promise.all(tries)).filter((outcome) => outcome === 'accepted').length;
    };
    node.time.advance(60_000);
    expect(await accepted()).toBe(40);
    expect(await host.refusal('malformed')).toBe('rate-limited');
    node.time.advance(1000);
    expect(await accepted()).toBe(10);
  });

  test('a socket has bursts of 5 syncs, and one more is answered a second later', async () => {
    const node = await limited();
    const { host } = await seatTable(node, 'clue', 1);
    const views = async () => (
      await host.flush(),
      host.frames.filter((frame) => frame.startsWith('2["view"')).length - 1
    );
    for (let count = 0; count < 20; count++) host.socket.emit('sync');
    expect(await views()).toBe(5);
    node.time.advance(1000);
    expect(await views()).toBe(6);
  });

  test('an address makes 60 rooms an hour and 120 joins a minute', async () => {
    const node = await limited();
    const { code } = await node.api.createRoom({ game: 'clue', name: 'Ann' });
    const rooms = await statuses(60, () => post(node, '/api/rooms', '{"game":"clue"}'));
    expect(rooms).toEqual([...Array(59).fill(201), 429]);
    const joins = await statuses(121, () =>
      post(node, `/api/rooms/${code}/seats`, '{"name":"Ann"}'),
    );
    expect(joins).toEqual([...Array(120).fill(409), 429]);
    await expect(node.api.join(code, 'Bo')).rejects.toMatchObject({ code: 'rate-limited' });
  });

  test('after 30 unknown codes an address learns nothing more, but members still get in', async () => {
    const node = await limited();
    const { code, token } = await node.api.createRoom({ game: 'clue', name: 'Ann' });
    expect(await new Guest({ origin: node.origin, code: 'LLLLLL' }).closed()).toBe(
      'room-not-found',
    );
    const guesses = await statuses(30, () => fetch(`${node.origin}/api/rooms/LLLLLL`));
    expect(guesses).toEqual([...Array(29).fill(404), 429]);
    await expect(node.api.view(code)).rejects.toMatchObject({ status: 429 });
    await expect(node.api.deleteRoom(code, 'wrong')).rejects.toMatchObject({ status: 429 });
    await connect(node.origin, code, token);
    node.time.advance(2000);
    await node.api.view(code);
  });

  test.each([
    [{}, 429],
    [{ 'trust-proxy': '127.0.0.1' }, 404],
  ])('with %j, a forwarded address is answered %i once another is spent', async (flags, status) => {
    const node = await limited(flags);
    const guess = (from) =>
      fetch(`${node.origin}/api/rooms/LLLLLL`, { headers: { 'x-forwarded-for': from } });
    await statuses(30, () => guess('192.0.2.1'));
    expect([(await guess('192.0.2.1')).status, (await guess('192.0.2.2')).status]).toEqual([
      429,
      status,
    ]);
  });
});

describe('guards', () => {
  test('guesses made all at once get no more answers than guesses made in turn', async () => {
    const { origin } = await limited();
    const guesses = Array.from({ length: 100 }, () => fetch(`${origin}/api/rooms/LLLLLL`));
    const answers = await Promise.all(guesses);
    expect(answers.filter(({ status }) => status === 404)).toHaveLength(30);
  });

  test('a connection that shakes hands again and again is closed', async () => {
    const enter = vi.spyOn(Door.prototype, 'enter');
    onTestFinished(() => enter.mockRestore());
    const { origin } = await startNode();
    const url = `${origin}/socket.io/?EIO=4&transport=polling&room=LLLLLL`;
    const { sid } = JSON.parse((await (await fetch(url)).text()).slice(1));
    const body = Array(1000).fill('40').join('\x1e');
    await fetch(`${url}&sid=${sid}`, { method: 'POST', body }).catch(() => null);
    expect((await fetch(`${url}&sid=${sid}`)).status).toBe(400);
    expect(enter.mock.calls.length).toBeLessThan(10);
  });

  test.each(['websocket', 'polling'])(
    'over %s, only our own pages may open a socket',
    async (transport) => {
      const node = await startNode({ flags: { 'public-url': 'https://parlour.example' } });
      const { code } = await node.api.createRoom({ game: 'clue' });
      const admits = (origin) =>
        new Promise((resolve) => {
          const socket = io(node.origin, {
            query: { room: code },
            transports: [transport],
            extraHeaders: { origin },
            reconnection: false,
            forceNew: true,
          });
          socket
            .on('view', () => (socket.close(), resolve(true)))
            .on('connect_error', () => resolve(false));
        });
      const origins = [
        node.origin,
        'https://parlour.example',
        'https://elsewhere.example',
        'http://127.0.0.1:1',
        'null',
      ];
      expect(await Promise.all(origins.map(admits))).toEqual([true, true, false, false, false]);
    },
  );

  test('links follow forwarding headers only from a trusted proxy', async () => {
    const headers = { 'x-forwarded-host': 'parlour.example', 'x-forwarded-proto': 'https' };
    const link = async (node) =>
      new URL((await (await post(node, '/api/rooms', '{"game":"clue"}', headers)).json()).url)
        .origin;
    const plain = await startNode();
    expect(await link(plain)).toBe(plain.origin);
    expect(await link(await startNode({ flags: { 'trust-proxy': 'loopback' } }))).toBe(
      'https://parlour.example',
    );
  });

  test('metrics are closed, or for the bearer of their token alone', async () => {
    const read = (node, token) =>
      fetch(`${node.origin}/metrics`, { headers: { authorization: `Bearer ${token}` } });
    expect((await read(await startNode(), '')).status).toBe(404);
    const node = await startNode({ flags: { 'metrics-token': 'sesame' } });
    await seatTable(node, 'clue');
    expect((await read(node, 'sesam')).status).toBe(401);
    const text = await (await read(node, 'sesame')).text();
    expect(text).toContain('parlour_sockets 3');
    expect(text).toContain('parlour_entries_total 2');
  });

  test.each([
    ['/api/rooms', '{"game":', 400, /not valid JSON/],
    ['/api/rooms', '', 400, /expected object/],
    ['/api/rooms', '{"game":"chess"}', 400, /dividend, clue/],
    ['/api/rooms', '{"game":"clue","settings":{"seconds":"9"}}', 400, /settings.seconds/],
    ['/api/rooms', '{"game":"clue","name":7}', 400, /^name/],
    ['/api/rooms/%00/seats', '{"name":"Ann"}', 404, /No room/],
    ['/api/rooms/%E0%A4/seats', '{"name":"Ann"}', 400, /malformed/],
    ['/api/nothing', '{}', 404, /nothing at that address/],
  ])('POST %s %s is answered %i with its cause', async (path, body, status, message) => {
    const answer = await post(await startNode(), path, body);
    expect(answer.status).toBe(status);
    expect(await answer.json()).toMatchObject({
      code: expect.any(String),
      message: expect.stringMatching(message),
    });
  });

  test('an upload is answered with its notes, and may name its encoding', async () => {
    const node = await startNode();
    const { code, players } = await seatTable(node, 'dividend');
    const { token } = players[0];
    const file = new Blob([Buffer.from('a,b,c,d,e,caf\xe9', 'latin1')]);
    const upload = (encoding?: string) => node.api.uploadBoards(code, token, file, encoding);
    expect(await upload()).toMatchObject({
      notes: [expect.stringContaining('windows-1252')],
      noteDetails: [{ kind: 'encoding', count: 1, examples: ['windows-1252'] }],
    });
    expect((await upload('windows-1251')).boards[0].objects).toContain('cafй');
    await expect(upload('klingon')).rejects.toMatchObject({
      status: 400,
      body: { reason: 'boards-no-such-encoding' },
    });
    const twice = `/api/rooms/${code}/boards?encoding=utf-8&encoding=big5`;
    const answer = await post(node, twice, 'a,b,c,d,e,f', { authorization: `Bearer ${token}` });
    expect(answer.status).toBe(400);
    expect(await answer.json()).toMatchObject({ message: expect.stringContaining('encoding') });
  });

  test('only the host uploads boards, of any content type', async () => {
    const node = await startNode();
    const {
      code,
      players: [ann, bo],
    } = await seatTable(node, 'dividend');
    const upload = (token, type) =>
      post(node, `/api/rooms/${code}/boards`, 'ant,bee,cat,dog,eel,fox', {
        authorization: `Bearer ${token}`,
        'content-type': type,
      });
    const answers = [
      await upload('', 'text/csv'),
      await upload(bo.token, 'text/csv'),
      await upload(ann.token, 'application/json'),
      await upload(ann.token, 'nonsense'),
    ];
    expect(answers.map(({ status }) => status)).toEqual([401, 403, 200, 200]);
  });
});
