import assert from 'node:assert/strict';
import { Script, SEATS, type Game } from '../like-clue';
import { Line } from './line';
import { post } from './post';
import { Table } from './table';

interface Seat {
  readonly line: Line;
  readonly playerID: string;
  readonly credentials: string;
  state: { readonly G: Game; readonly _stateID: number } | null;
}

/** Sends what boardgame.io's own client does, after joining through its lobby. */
export class BgioTable extends Table {
  readonly viewers = SEATS;
  private readonly seats: Seat[] = [];
  private readonly script: Script;
  private matchID = '';

  constructor(
    private readonly origin: string,
    private readonly seed: number,
  ) {
    super();
    this.script = new Script(seed);
  }

  async open(): Promise<this> {
    const lobby = `${this.origin}/games/clue`;
    const match = { numPlayers: SEATS, setupData: { seed: this.seed } };
    this.matchID = (await post<{ matchID: string }>(`${lobby}/create`, match)).matchID;
    // All join before any connects: a connection rewrites the match's players, and can undo a join.
    const joined: Pick<Seat, 'playerID' | 'credentials'>[] = [];
    while (joined.length < SEATS) {
      const playerID = String(joined.length);
      const { playerCredentials: credentials } = await post<{ playerCredentials: string }>(
        `${lobby}/${this.matchID}/join`,
        { playerID, playerName: `Player ${playerID}` },
      );
      joined.push({ playerID, credentials });
    }
    for (const { playerID, credentials } of joined) {
      const address = { origin: this.origin, namespace: '/clue,' };
      const line = new Line(address, (event, [, state], bytes) => {
        if (event !== 'update') return;
        seat.state = state as Seat['state'];
        this.payloadBytes += bytes;
        this.shown();
      });
      const seat: Seat = { line, playerID, credentials, state: null };
      this.seats.push(seat);
      await line.open(['sync', this.matchID, playerID, credentials, SEATS]);
    }
    return this;
  }

  verify(): void {
    const { log, secrets } = this.script.game;
    this.seats.forEach(({ state }, seat) => {
      assert.equal(state?.G.log.length, log.length);
      assert.deepEqual(state.G.secrets, [secrets[seat]]);
    });
  }

  close(): void {
    for (const { line } of this.seats) line.close();
  }

  protected tap(): void {
    const { seat, action } = this.script.next();
    const { line, playerID, credentials, state } = this.seats[seat] as Seat;
    const payload = { type: 'act', args: [action], playerID, credentials };
    line.emit(
      'update',
      { type: 'MAKE_MOVE', payload },
      state?._stateID ?? 0,
      this.matchID,
      playerID,
    );
  }
}
