import { Api, Connection, type ConnectionOptions } from '@parlour/client';
import { seededChance, type Chance } from '@parlour/engine';
import type { SeatKey } from '@parlour/protocol';
import { nextMove } from '@parlour/testbed';

export const GAMES = ['clue', 'dividend'] as const;
const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];

export interface Player extends SeatKey {
  readonly line: Connection;
}

/** Resolves when any of these connections has news. */
export function news(lines: readonly Connection[]): Promise<void> {
  return new Promise((resolve) => {
    const stops = lines.map((line) =>
      line.subscribe(() => {
        for (const stop of stops) stop();
        resolve();
      }),
    );
  });
}

/** Four players in an untimed room, on the connection that the web app uses. The first is host. */
export class Party {
  /** How many moves the server has acknowledged. */
  moves = 0;
  private readonly chance: Chance = seededChance(1);

  private constructor(
    readonly code: string,
    readonly players: readonly [Player, ...Player[]],
  ) {}

  static async gather(
    origin: string,
    game: string,
    socket?: ConnectionOptions['socket'],
  ): Promise<Party> {
    const api = new Api(origin);
    const room = await api.createRoom({ game, name: NAMES[0], settings: { seconds: null } });
    const { code } = room;
    const seat = (key: SeatKey): Player => ({
      ...key,
      line: new Connection({ origin, code, token: key.token, socket }),
    });
    const players: [Player, ...Player[]] = [seat({ token: room.token, seat: room.seat ?? '' })];
    for (const name of NAMES.slice(1)) players.push(seat(await api.join(code, name)));
    const party = new Party(code, players);
    await party.present();
    return party;
  }

  get lines(): Connection[] {
    return this.players.map(({ line }) => line);
  }

  get status(): string {
    return this.players[0].line.view.room.status;
  }

  /** Resolves once every player sees every seat online. */
  async present(): Promise<void> {
    const seesAll = (line: Connection): Promise<unknown> =>
      line.until(({ room }) => room.seats.filter(({ online }) => online).length === NAMES.length);
    await Promise.all(this.lines.map(seesAll));
  }

  /** Starts the first game, or the next. */
  async start(): Promise<void> {
    for (const type of this.status === 'finished' ? ['rematch', 'start'] : ['start']) {
      const ack = await this.players[0].line.act({ type });
      if (!ack.ok) throw new Error(`The host's ${type} was refused: ${ack.message}`);
    }
    await Promise.all(
      this.lines.map((line) => line.until(({ room }) => room.status === 'playing')),
    );
  }

  /** Plays this many moves, in which nobody accuses, or by default to the end of the game. */
  async play(moves = Infinity): Promise<void> {
    const last = this.moves + moves;
    const patience = moves === Infinity ? 3 : Infinity;
    while (this.moves < last && this.lines.some(({ view }) => view.room.status === 'playing')) {
      if (this.lines.some((line) => line.getSnapshot().status === 'closed')) {
        throw new Error(`A player of ${this.code} was disconnected for good.`);
      }
      const [turn] = this.lines.flatMap((line) => {
        const move = nextMove(line.view, this.chance, patience);
        return move && line.getSnapshot().status !== 'reconnecting' ? [{ line, move }] : [];
      });
      if (!turn) {
        await news(this.lines);
        continue;
      }
      const ack = await turn.line.act(turn.move);
      if (ack.ok) this.moves++;
      else if (ack.code !== 'stale')
        throw new Error(`${turn.move.type} was refused: ${ack.message}`);
    }
  }

  close(): void {
    for (const line of this.lines) line.close();
  }
}
