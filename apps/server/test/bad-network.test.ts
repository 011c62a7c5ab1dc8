import { Api, Connection } from '@parlour/client';
import { seededChance } from '@parlour/engine';
import type { Entry } from '@parlour/room';
import { nextMove, query, type Move } from '@parlour/testbed';
import { expect, onTestFinished, test } from 'vitest';
import { badNetwork, FRAME_FATES, REQUEST_FATES } from './harness/bad-network';
import { freshDatabase, startNode } from './harness/node';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];
const EAGER = { tries: [400, 400, 2000, 10_000, 30_000], retryMillis: 0 };
const REDIAL_AT_ONCE = { transports: ['websocket'], reconnectionDelay: 1, reconnectionDelayMax: 5 };

/** Somebody with a phone, who counts the taps that they were told had worked. */
class Player {
  taps = 0;
  line: Connection;

  constructor(
    private readonly origin: string,
    private readonly code: string,
    readonly seat: string,
    public token: string,
  ) {
    this.sitWith(token);
    onTestFinished(() => this.line.close());
  }

  sitWith(token: string) {
    this.line?.close();
    this.token = token;
    const { origin, code } = this;
    this.line = new Connection({ origin, code, token, socket: REDIAL_AT_ONCE });
  }

  async tap(action: Move) {
    const ack = await this.line.act(action);
    if (ack.ok) this.taps++;
    return ack;
  }

  async does(action: Move) {
    expect(await this.tap(action)).toEqual({ ok: true });
  }

  /** Everyone plays at once, each from their own view, which may be behind. */
  async play(game: string, seed: number, untilTurn = Infinity) {
    const chance = seededChance(seed);
    await this.line.until(({ room, table }) => room.game === game && table !== null);
    const isDone = ({ room, table }) => room.status === 'finished' || table.turn >= untilTurn;
    const hasWork = (view) => isDone(view) || nextMove(view, seededChance(0)) !== null;
    while (!isDone(await this.line.until(hasWork))) {
      const move = nextMove(this.line.view, chance, 2);
      if (move) await this.tap(move);
    }
  }
}

/** Both games, with a seat moved by a link and another claimed back in the middle of the first. */
async function playEvening(seed: number, keys: boolean) {
  const one = await startNode({ database: await freshDatabase() });
  const two = await startNode({ database: one.database, time: one.time });
  const network = await badNetwork([one.port, two.port], seed, { keys });
  const api = new Api(network.origin, EAGER);

  const { code, ...first } = await api.createRoom({ game: 'dividend', name: NAMES[0] });
  const seats = [first];
  for (const name of NAMES.slice(1)) seats.push({ ...first, ...(await api.join(code, name)) });
  const players = seats.map(({ seat, token }) => new Player(network.origin, code, seat, token));
  const [ann, bo, cy] = players;
  const everyone = (deed: (player: Player, index: number) => Promise<unknown>) =>
    Promise.all(players.map(deed));

  await everyone((player, index) => player.does({ type: 'say', text: NAMES[index] }));
  await ann.does({ type: 'start' });
  await everyone((player, index) => player.play('dividend', seed + index, 5));

  const { url } = await api.transfer(code, bo.token);
  bo.sitWith((await api.arrive(code, url.split('#move=')[1])).token);

  cy.line.close();
  const isAway = ({ room }) => !room.seats.find(({ id }) => id === cy.seat).online;
  for (const node of [one, two]) {
    await expect
      .poll(async () => isAway(await node.api.view(code)), { timeout: 30_000 })
      .toBe(true);
  }
  const ticket = await api.claim(code, cy.seat);
  // The first approval is enough if the others' lines happen to be down.
  for (const player of [ann, bo]) {
    await player.tap({ type: 'approve-claim', claim: ticket.claim, approved: true });
  }
  cy.sitWith(ticket.token);

  await everyone((player, index) => player.play('dividend', seed + index));
  await ann.does({ type: 'rematch', game: 'clue' });
  // In the lobby, where a late request for a seat would be granted.
  await network.catchUp();
  await ann.does({ type: 'start' });
  await everyone((player, index) => player.play('clue', seed + index));

  const rows = await query<{ body: string }>(one.database, 'SELECT body FROM entries');
  return {
    node: one,
    code,
    players,
    network,
    log: rows.map(({ body }): Entry => JSON.parse(body)),
  };
}

test.each([1, 2, 3])(
  'on a network that drops, delays and repeats, everyone has one seat and each tap counts once (seed %i)',
  async (seed) => {
    const { node, code, players, network, log } = await playEvening(seed, true);
    const { room } = await node.api.view(code);

    expect([...network.fates].sort()).toEqual([...REQUEST_FATES, ...FRAME_FATES, 'passed'].sort());
    expect(await query(node.database, 'SELECT code FROM rooms')).toEqual([{ code }]);
    expect(room.seats.map(({ name }) => name)).toEqual(NAMES);
    expect(players.map(({ line }) => line.view.me.seat)).toEqual(room.seats.map(({ id }) => id));
    expect((await node.api.history(code)).games).toMatchObject([
      { game: 'dividend', unfinished: false },
      { game: 'clue', unfinished: false },
    ]);

    expect(room.chat.map(({ text }) => text).sort()).toEqual(NAMES);
    for (const { seat, taps } of players) {
      expect(log.filter(({ command }) => command?.[0] === seat)).toHaveLength(taps);
    }
    const events = log.flatMap((entry) => entry.events.map(({ type }) => type));
    const counts = ['seated', 'token-issued', 'claimed', 'transfer-offered'].map(
      (kind) => events.filter((type) => type === kind).length,
    );
    expect(counts).toEqual([4, 6, 1, 1]);
  },
);

test('with the keys taken off its requests, the same evening loses a seat', async () => {
  await expect(playEvening(1, false)).rejects.toMatchObject({ code: 'name-taken' });
});
