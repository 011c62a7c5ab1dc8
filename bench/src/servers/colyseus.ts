import { randomInt } from 'node:crypto';
import { Room, Server, type Client } from '@colyseus/core';
import { schema, StateView, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { deal, play, SEATS, type Action, type Entry, type Game } from '../like-clue';

const LogEntry = schema(
  {
    type: t.string(),
    by: t.uint8(),
    place: t.string(),
    roll: t.uint8().optional(),
    suspect: t.string().optional(),
    weapon: t.string().optional(),
    shownBy: t.uint8().optional(),
  },
  'LogEntry',
);
const Secrets = schema({ hand: t.array('string'), seen: t.array('string') }, 'Secrets');
const State = schema(
  {
    phase: t.string(),
    current: t.uint8(),
    actor: t.uint8(),
    roll: t.uint8(),
    places: t.array('string'),
    log: t.array(LogEntry),
    secrets: t.array(Secrets).view(),
  },
  'State',
);

class ClueRoom extends Room {
  override state = new State();
  override maxClients = SEATS;

  override onCreate({ seed }: { seed: number }): void {
    const { state } = this;
    const { places, secrets, log: _log, ...turn } = deal(seed);
    Object.assign(state, turn);
    state.places.push(...places);
    for (const { hand } of secrets) {
      const own = new Secrets();
      own.hand.push(...hand);
      state.secrets.push(own);
    }
    // Each move sends its own patch. With null, every room would tick its clock 60 times a second.
    this.patchRate = 1000;

    const die = (): number => randomInt(1, 7);
    const record = (entry: Entry): void => void state.log.push(new LogEntry(entry));
    this.onMessage('act', (client: Client, action: Action) => {
      const seat = client.userData as number;
      if (play(state as unknown as Game, seat, action, die, record)) this.broadcastPatch();
    });
  }

  override onJoin(client: Client): void {
    const seat = this.clients.length - 1;
    const own = this.state.secrets[seat];
    client.userData = seat;
    client.view = new StateView();
    if (own) client.view.add(own);
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('clue', ClueRoom);
await server.listen(Number(process.env.PORT), process.env.HOST);
console.log('Colyseus is ready.');
