import { Api } from '@parlour/client';
import { GAMES, Party } from '@parlour/trials/party';
import { io } from 'socket.io-client';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { Cluster, PATIENTLY } from './cluster';

const TRANSPORTS = ['websocket', 'polling'];
const SLOWLY = { timeout: 300_000 };

const cluster = new Cluster();
beforeAll(() => cluster.start());
afterAll(() => cluster.dispose());

async function gather(game: string, transport: string) {
  const party = await Party.gather(cluster.nginx.origin, game, { transports: [transport] });
  onTestFinished(() => party.close());
  return party;
}

/** Each game over each transport, a few moves in. */
async function gamesUnderWay() {
  const gathering = GAMES.flatMap((game) => TRANSPORTS.map((transport) => gather(game, transport)));
  const parties = await Promise.all(gathering);
  await Promise.all(parties.map((party) => party.start()));
  await play(parties, 2);
  return parties;
}

function play(parties: Party[], moves?: number) {
  return Promise.all(parties.map((party) => party.play(moves)));
}

async function expectToFinish(parties: Party[]) {
  expect(parties.map(({ status }) => status)).toEqual(parties.map(() => 'playing'));
  await play(parties);
  const api = new Api(cluster.nginx.origin);
  for (const { code, lines } of parties) {
    expect((await api.history(code)).games).toMatchObject([{ number: 1, unfinished: false }]);
    const { table } = await api.view(code);
    for (const { view } of lines) expect(view.table).toEqual(table);
  }
}

test('each room keeps to one node, whether named in the path or the query', async () => {
  const nodesUsed = new Set<number>();
  for (let rooms = 0; nodesUsed.size < 2 && rooms < 30; rooms++) {
    const party = await gather('clue', TRANSPORTS[rooms % 2]!);
    const sockets = await cluster.sockets();
    expect(sockets.toSorted()).toEqual([0, 4]);
    const node = sockets.indexOf(4);
    nodesUsed.add(node);

    const before = cluster.nginx.log().length;
    await fetch(`${cluster.nginx.origin}/api/rooms/${party.code}`);
    await expect
      .poll(() => cluster.nginx.log().slice(before), PATIENTLY)
      .toMatch(new RegExp(`"GET","kind":"/api/rooms".*:${cluster.nodes[node]!.port}"`));

    party.close();
    await expect.poll(() => cluster.sockets(), PATIENTLY).toEqual([0, 0]);
  }
  expect(nodesUsed.size).toBe(2);
});

test.each(TRANSPORTS)(
  'over %s, only pages of the proxy’s own origin connect',
  async (transport) => {
    const { origin } = cluster.nginx;
    const { code, url } = await new Api(origin).createRoom({ game: 'clue' });
    const connects = (extraHeaders: Record<string, string>) => {
      const options = { query: { room: code }, transports: [transport], forceNew: true };
      const socket = io(origin, { ...options, extraHeaders, reconnection: false });
      return new Promise((resolve) => {
        socket.on('view', () => resolve(true)).on('connect_error', () => resolve(false));
      }).finally(() => socket.close());
    };

    expect(url).toBe(`${origin}/r/${code}`);
    expect(await connects({ origin })).toBe(true);
    expect(await connects({ origin: 'http://127.0.0.1' })).toBe(false);
    const elsewhere = { origin: 'http://other.invalid', 'x-forwarded-host': 'other.invalid' };
    expect(await connects(elsewhere)).toBe(false);
  },
);

test('the largest boards file gets through, and larger ones are refused in Parlour’s way', async () => {
  const api = new Api(cluster.nginx.origin);
  const { code, token } = await api.createRoom({ game: 'dividend' });
  const upload = (bytes: number) =>
    api.uploadBoards(code, token, 'cup,fork,hat,key,lamp,rope'.padEnd(bytes, ' '));

  expect((await upload(256 * 1024)).boards).toHaveLength(1);
  await expect(upload(256 * 1024 + 1)).rejects.toThrow('256 KB');
  await expect(upload(1024 * 1024 + 1)).rejects.toMatchObject({ status: 413, code: 'too-large' });
});

test('games finish though each node and then PostgreSQL is killed', SLOWLY, async () => {
  const parties = await gamesUnderWay();

  for (const node of cluster.nodes) {
    await Promise.all([play(parties, 3), node.kill('SIGKILL')]);
    await node.restart();
  }
  await Promise.all([play(parties, 1), outage(parties)]);

  await expectToFinish(parties);
  for (const { origin } of cluster.nodes) expect((await fetch(`${origin}/healthz`)).ok).toBe(true);
});

/** PostgreSQL returns only once a move at each table has been turned away. */
async function outage(parties: Party[]) {
  await cluster.postgres.crash();
  const hosts = parties.map(({ players }) => players[0].line);
  const acks = hosts.map((host) => host.act({ type: 'lock', locked: true }));
  const statuses = () => hosts.map((host) => host.getSnapshot().status);
  await expect.poll(statuses, PATIENTLY).toEqual(hosts.map(() => 'unavailable'));
  expect((await fetch(`${cluster.nginx.origin}/readyz`)).status).toBe(503);
  await cluster.postgres.restart();
  expect(await Promise.all(acks)).toEqual(hosts.map(() => ({ ok: true })));
}

test('a rolling restart interrupts no game', SLOWLY, async () => {
  const parties = await gamesUnderWay();

  for (const node of cluster.nodes) {
    const [, status] = await Promise.all([play(parties, 3), node.kill('SIGTERM')]);
    expect(status).toBe(0);
    await play(parties, 1);
    await node.restart();
  }

  await expectToFinish(parties);
});

test('with every node down nginx says so in Parlour’s way, and its log holds no key', async () => {
  const api = new Api(cluster.nginx.origin);
  const party = await gather('clue', 'polling');
  await party.start();
  await party.play();
  const { review } = await api.record(party.code, 1);
  await api.review(review);
  for (const page of [`/r/${party.code}`, `/review/${review}`]) await fetch(api.origin + page);

  await Promise.all(cluster.nodes.map((node) => node.kill()));
  onTestFinished(async () => void (await Promise.all(cluster.nodes.map((node) => node.restart()))));
  const answer = await fetch(`${api.origin}/api/rooms/${party.code}`);

  expect([answer.status, await answer.json()]).toMatchObject([503, { code: 'unavailable' }]);
  await expect.poll(cluster.nginx.log, PATIENTLY).toContain('"/api/rooms","status":503');
  for (const key of [party.code, review, party.players[0].token]) {
    expect(cluster.nginx.log()).not.toContain(key);
  }
});
