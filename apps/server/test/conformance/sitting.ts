import {
  isRefusal,
  pick,
  seededChance,
  type Actor,
  type Conformance,
  type Game,
} from '@parlour/engine';
import { actionTypesOf, enlist, nextUpkeepAt, type Room } from '@parlour/room';
import { Evening } from '@parlour/room/evening';

/** A kind of move is common or rare for a whole game, which reaches corners that even odds do not. */
const APPETITES = [1, 30, 30];
/** After this many steps the odds are even, and nobody leaves. */
const WILFUL_STEPS = 200;

/** One game in a real room, played at random, with all that was decided kept for replaying. */
export class Sitting extends Evening {
  /** The room just before the start, and what has been decided since. */
  readonly lobby: Room;
  readonly decided = [];
  private readonly appetites: Map<string, number>;
  /** In some games somebody leaves early, which a short one would seldom see by luck. */
  private readonly leaverAt = 1 + this.chance.below(12);

  constructor(
    readonly game: Game,
    readonly conformance: Conformance,
    options: { players: number; settings: object; seed: number },
  ) {
    super(game.id, { ...options, games: enlist([game]) });
    const { supplies = [] } = conformance;
    this.take([{ type: 'supplied', game: game.id, supplies }]);
    this.lobby = this.room;
    this.decided.length = 0;
    this.appetites = new Map(
      actionTypesOf(game.schemas.action).map((type) => [type, pick(this.chance, APPETITES)]),
    );
    const outcome = this.act(this.room.host, { type: 'start' });
    if (outcome !== 'ok') throw new Error(`It does not start: ${outcome}`);
  }

  override take(decision, command?) {
    // The base class seats its players before this class has its fields.
    if (!isRefusal(decision)) this.decided?.push({ events: decision, now: this.now });
    return super.take(decision, command);
  }

  get state() {
    return this.room.play!.state;
  }

  get isOver() {
    return this.room.play!.review !== null;
  }

  /** Each seat, and a host who has none. */
  get actors(): Actor[] {
    const { seats, host } = this.room;
    return [null, ...seats.map(({ id }) => id)].map((seat) => ({
      seat,
      host: seat === null || seat === host,
    }));
  }

  /** What the game makes of a move. The same seed gives the same chance. */
  judge({ actor, action, seed }, state = this.state) {
    const context = { settings: this.room.settings, chance: seededChance(seed) };
    return this.game.decide(state, actor, action, context);
  }

  movesOf(actor: Actor) {
    const actions = this.conformance.moves(this.state, actor.seat, this.chance);
    return actions.map((action) => ({ actor, action, seed: this.chance.below(2 ** 32) }));
  }

  /** Lets the clock run out, has someone leave, ends the game or, mostly, makes a legal move. */
  advance(legal: ReturnType<Sitting['movesOf']>) {
    const { chance, room } = this;
    const wilful = this.decided.length < WILFUL_STEPS;
    const luck = chance.below(400);
    const due = nextUpkeepAt(room, this.situation);
    if (room.paused) this.act(room.host, { type: 'resume' });
    else if (luck < 20 && due !== null) this.wait(due - this.now);
    else if (this.decided.length === this.leaverAt || (luck >= 396 && wilful))
      this.act(pick(chance, [...this.online]), { type: 'leave' });
    else if (luck === 395 && wilful) this.act(room.host, { type: 'abandon' });
    else {
      const types = [...new Set(legal.map(({ action }) => action.type))];
      const urn = types.flatMap((type) => Array(wilful ? this.appetites.get(type) : 1).fill(type));
      const type = pick(chance, urn);
      const ofType = legal.filter(({ action }) => action.type === type);
      const move = pick(chance, ofType);
      this.take([{ type: 'played', events: this.judge(move) }]);
      return move;
    }
    return null;
  }
}
