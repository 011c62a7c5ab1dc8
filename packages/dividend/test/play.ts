import { isRefusal, seededChance, type Actor, type Refusal } from '@parlour/engine';
import { dividend } from '../src';
import {
  BUILT_IN_BOARDS,
  CHANNEL_IDS,
  whyUnavailable,
  type Board,
  type BoardsSeen,
  type Channel,
  type DividendAction,
  type DividendSettings,
  type HelperMe,
} from '../src/table';

export const CLUES = {
  where: 'office desk',
  look: 'hinged metal jaws',
  do: 'joins sheets with bent metal',
};
export const HOST: Actor = { seat: null, host: true };

interface Options extends Partial<DividendSettings> {
  players?: number;
  seed?: number;
  supplies?: readonly Board[];
  memory?: BoardsSeen | null;
  /** Rigs the first round with the built-in board that has this object. */
  target?: string;
}

export function setupOf({ players = 4, supplies = [], memory = null, ...options }: Options) {
  const { seed: _seed, target: _target, ...settings } = options;
  const seats = [...'abcdefghijkl'].slice(0, players).map((id) => ({ id, character: null }));
  return { seats, settings: { ...dividend.defaults, ...settings }, supplies, memory, turn: 1 };
}

/** A session in play. Its seats are a, b, c and so on, and a decodes first. */
export class Play {
  readonly context;
  readonly opening;
  readonly events: Parameters<typeof dividend.evolve>[1][] = [];
  state;

  constructor(options: Options) {
    const setup = setupOf(options);
    this.context = { settings: setup.settings, chance: seededChance(options.seed ?? 1) };
    const opening = dividend.setUp(setup, this.context.chance);
    const { target } = options;
    const board = BUILT_IN_BOARDS.find(({ objects }) => objects.includes(target ?? ''));
    this.opening = board
      ? { ...opening, first: { ...opening.first, board, target: target! } }
      : opening;
    this.state = dividend.open(this.opening);
  }

  get table() {
    return dividend.table(this.state, null);
  }

  get clocks() {
    return dividend.clocks(this.state, this.context.settings);
  }

  me(seat: string) {
    return dividend.me(this.state, seat);
  }

  get desk() {
    return this.me(this.state.players.find((seat) => seat !== this.table.decoder)!) as HelperMe;
  }

  can(who: string | Actor) {
    return dividend.can(this.state, actor(who), this.context.settings);
  }

  onSale() {
    return CHANNEL_IDS.filter((channel) => !whyUnavailable(this.table, channel));
  }

  decide(who: string | Actor, action: DividendAction) {
    return dividend.decide(this.state, actor(who), action, this.context);
  }

  refusal(who: string | Actor, action: DividendAction): Refusal | null {
    const decision = this.decide(who, action);
    return isRefusal(decision) ? decision : null;
  }

  apply(events: readonly (typeof this.events)[number][]) {
    this.events.push(...events);
    this.state = events.reduce(dividend.evolve, this.state);
    return this;
  }

  act(who: string | Actor, action: DividendAction) {
    const decision = this.decide(who, action);
    if (isRefusal(decision)) throw new Error(`${action.type} was refused: ${decision.message}`);
    return this.apply(decision);
  }

  write(channel: Channel, text = CLUES[channel]) {
    return this.act(this.desk.slips[channel].writer, { type: 'write', channel, text });
  }

  writeClues() {
    for (const channel of CHANNEL_IDS) if (!this.desk.slips[channel].sealed) this.write(channel);
    return this;
  }

  buy(channel: Channel) {
    return this.act(this.table.decoder, { type: 'buy', channel });
  }

  guess(object = this.desk.target) {
    return this.act(this.table.decoder, { type: 'guess', object });
  }

  next() {
    return this.act(HOST, { type: 'next' });
  }

  playRound(...purchases: Channel[]) {
    this.writeClues();
    for (const channel of purchases) this.buy(channel);
    return this.guess().next();
  }

  challenge(seat: string, channel: Channel) {
    return this.act(seat, { type: 'challenge', channel });
  }

  rule(seat: string, upheld: boolean) {
    return this.act(seat, { type: 'rule', upheld });
  }

  expire() {
    return this.apply(dividend.expire(this.state, this.context, this.state.players).events);
  }

  leave(seat: string) {
    return this.apply(dividend.depart!(this.state, seat, this.context));
  }

  abandon() {
    return this.apply(dividend.abandon(this.state));
  }
}

export function session(options: Options = {}) {
  return new Play(options);
}

function actor(who: string | Actor): Actor {
  return typeof who === 'string' ? { seat: who, host: false } : who;
}
