import assert from 'node:assert/strict';
import { Client, type Room } from '@colyseus/sdk';
import { Script, SEATS, type Game } from '../like-clue';
import { inTime } from '../patience';
import { Table } from './table';

/** Through Colyseus's own client, since its patches are binary. */
export class ColyseusTable extends Table {
  readonly viewers = SEATS;
  private readonly seats: Room[] = [];
  private readonly script: Script;

  constructor(
    private readonly origin: string,
    private readonly seed: number,
  ) {
    super();
    this.script = new Script(seed);
  }

  async open(): Promise<this> {
    const client = new Client(this.origin);
    while (this.seats.length < SEATS) {
      const [host] = this.seats;
      const joining = host
        ? client.joinById(host.roomId)
        : client.create('clue', { seed: this.seed });
      const room: Room = await inTime('a seat', joining);
      room.reconnection.enabled = false;
      this.seats.push(room);
      await inTime('a first state', new Promise((resolve) => room.onStateChange.once(resolve)));
    }
    for (const room of this.seats) this.listen(room);
    return this;
  }

  verify(): void {
    const { log, secrets } = this.script.game;
    this.seats.forEach(({ state }, seat) => {
      const seen = (state as { toJSON(): Game }).toJSON();
      assert.equal(seen.log.length, log.length);
      assert.deepEqual(seen.secrets, [secrets[seat]]);
    });
  }

  close(): void {
    for (const room of this.seats) room.connection.close();
  }

  protected tap(): void {
    const { seat, action } = this.script.next();
    this.seats[seat]?.send('act', action);
  }

  private listen(room: Room): void {
    const { events } = room.connection;
    const decode = events.onmessage as (message: { data: ArrayBuffer }) => void;
    let phase = (room.state as Game).phase;
    events.onmessage = (message: { data: ArrayBuffer }): void => {
      decode(message);
      this.payloadBytes += message.data.byteLength;
      // Every move changes the phase, and a patch that the joining caused does not.
      if ((room.state as Game).phase === phase) return;
      phase = (room.state as Game).phase;
      this.shown();
    };
  }
}
