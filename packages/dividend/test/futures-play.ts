import { BUILT_IN_BOARDS, CHANNEL_IDS, type Channel } from '../src/table';
import { HOST, Play } from './play';

/** They spell nothing on any board. */
export const WORDS = { where: 'nearby', look: 'smallish', do: 'gets a job done' };

class Futures extends Play {
  orders(seat: string) {
    return this.me(seat).orders;
  }

  order(seat: string, channel: Channel) {
    return this.orders(seat).find((order) => order.channel === channel);
  }

  draft(seat: string, channel: Channel, text: string) {
    return this.act(seat, { type: 'draft', channel, text });
  }

  seal(seat: string, channel: Channel, text = WORDS[channel]) {
    return this.act(seat, { type: 'write', channel, text });
  }

  /** Everyone named, or else everyone, seals what they have left. */
  sealAll(...seats: string[]) {
    for (const seat of seats.length > 0 ? seats : this.table.writing) {
      for (const { channel, sealed } of this.orders(seat)) if (!sealed) this.seal(seat, channel);
    }
    return this;
  }

  closeWriting() {
    return this.act(HOST, { type: 'close-writing' });
  }

  hunch(seat: string, object: string) {
    return this.act(seat, { type: 'hunch', object });
  }

  get roles() {
    return this.state.players.map((seat) => this.me(seat).role);
  }

  get states() {
    return CHANNEL_IDS.map((channel) => this.table.channels[channel].state);
  }

  override guess(object = this.state.round.target) {
    return super.guess(object);
  }

  override writeClues() {
    return this.table.phase === 'writing' ? this.sealAll() : this;
  }
}

/** With `target`, that is the first round's. */
export function futures({ target, ...options }: ConstructorParameters<typeof Play>[0] = {}) {
  const game = new Futures({ mode: 'futures', ...options });
  const board = BUILT_IN_BOARDS.find(({ objects }) => objects.includes(target ?? ''));
  const [first, ...rest] = game.opening.firstLap;
  if (board) game.apply([{ type: 'lap-dealt', deals: [{ ...first, board, target }, ...rest] }]);
  return game;
}
