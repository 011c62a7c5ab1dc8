import { randomUUID } from 'node:crypto';
import { Api, Connection, type ConnectionOptions } from '@parlour/client';
import { seededChance } from '@parlour/engine';
import type { Ack } from '@parlour/protocol';
import { nextMove, type Move } from '@parlour/testbed';
import { expect, onTestFinished } from 'vitest';

const NAMES = 'Ann Bo Cy Di Ed Flo Gus Hal Ida Jo Kai Lu'.split(' ');

/** A viewer on a real socket, with every frame that reached it. */
export class Guest extends Connection {
  readonly frames: string[] = [];

  constructor(
    readonly options: ConnectionOptions,
    readonly seat: string | null = null,
  ) {
    super(options);
    this.socket.io.on('open', () => {
      this.socket.io.engine.on('message', (data) => {
        // Events and acknowledgements: all but the handshake, which has the socket's random id.
        if (/^[23]/.test(String(data))) this.frames.push(String(data));
      });
    });
    onTestFinished(() => this.close());
  }

  get token() {
    return this.options.token!;
  }

  get can() {
    return this.view.me!.can;
  }

  /** Sends one frame as it is, once. */
  send(action: unknown, more: object = {}): Promise<Ack> {
    return this.socket.emitWithAck('act', { id: randomUUID(), action, ...more } as never);
  }

  async does(action: Move) {
    expect(await this.send(action)).toEqual({ ok: true });
  }

  async refusal(action: unknown, more: object = {}) {
    const ack = await this.send(action, more);
    return ack.ok ? 'accepted' : ack.code;
  }

  /** Resolves once all that the server had sent before now has arrived. */
  async flush() {
    await this.socket.emitWithAck('flush' as never);
  }

  async closed() {
    await expect(this.until(() => false)).rejects.toThrow();
    return this.getSnapshot().error?.code;
  }
}

export async function connect(origin: string, code: string, token?: string, seat?: string | null) {
  const guest = new Guest({ origin, code, token }, seat);
  await guest.until();
  return guest;
}

export type Table = Awaited<ReturnType<typeof seatTable>>;

/** A room whose host is the first of `count` connected players. */
export async function seatTable(
  { origin }: { origin: string },
  game: string,
  count = 3,
  settings: Record<string, unknown> = {},
) {
  const api = new Api(origin);
  const { code, token, seat } = await api.createRoom({ game, name: NAMES[0], settings });
  const players = [await connect(origin, code, token, seat)];
  for (const name of NAMES.slice(1, count)) {
    const key = await api.join(code, name);
    players.push(await connect(origin, code, key.token, key.seat));
  }
  await flush(players);
  return { code, players: players as [Guest, Guest, Guest, ...Guest[]], host: players[0]! };
}

export async function startTable(...args: Parameters<typeof seatTable>) {
  const table = await seatTable(...args);
  await table.host.does({ type: 'start' });
  await flush(table.players);
  return table;
}

export async function flush(guests: readonly Guest[]) {
  await Promise.all(guests.filter(({ socket }) => socket.connected).map((guest) => guest.flush()));
}

/** Plays legal moves, one at a time, until `done`. All the players must be on one node. */
export async function playUntil(
  players: readonly Guest[],
  done = () => players[0]!.view.room.status === 'finished',
  { seed = 1, patience = 12 } = {},
) {
  const chance = seededChance(seed);
  while (!done()) {
    const moves = players.map((player) => nextMove(player.view, chance, patience));
    const index = moves.findIndex((move) => move !== null);
    if (index < 0) throw new Error('Nobody can move.');
    await players[index]!.does(moves[index]!);
    await flush(players);
  }
}
