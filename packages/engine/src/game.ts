import type { ZodType } from 'zod';
import type { Bots } from './bots';
import type { Chance } from './chance';
import type { Decision, Refusal } from './refusal';

export type SeatId = string;

/** Who sends an action. A host who runs the room from a shared screen has no seat. */
export interface Actor {
  readonly seat: SeatId | null;
  readonly host: boolean;
}

/** The types of one game. All are plain JSON with no `undefined`, and none is ever mutated. */
export interface GameShape {
  settings: object;
  action: { readonly type: string };
  /** The outcome of setting up, such as the deal. Stored. */
  opening: unknown;
  /** An outcome, never a request: replay needs no chance and checks no rule. Stored. */
  event: unknown;
  /** Everything, secrets included. Stored in snapshots, never sent. */
  state: unknown;
  /** What everyone may see. */
  table: { readonly turn: number; readonly phase: string; readonly deadline: number | null };
  /** What one seat may see besides. */
  me: object;
  /** One piece of what a host can upload, such as a board. */
  supply: unknown;
  /** What a room carries from one play of this game to the next. */
  memory: unknown;
  /** A finished game's line in the history. */
  summary: object;
  /** A finished game in full, which anyone with its link may read. */
  record: object;
}

export interface Setup<Shape extends GameShape> {
  /** In seating order, each with the character picked in the lobby, if any. */
  readonly seats: readonly { readonly id: SeatId; readonly character: string | null }[];
  readonly settings: Shape['settings'];
  readonly supplies: readonly Shape['supply'][];
  /** Null until the room has finished a play of this game. */
  readonly memory: Shape['memory'] | null;
  /** The first `table.turn`, since turns never start over within a room. */
  readonly turn: number;
}

export interface Context<Shape extends GameShape> {
  /** The room's settings now: those in `liveSettings` may differ from the set-up's. */
  readonly settings: Shape['settings'];
  readonly chance: Chance;
}

/**
 * A clock that the game wants. The room keeps the time: a new `id` or length starts afresh, a clock
 * that is listed but not running keeps what it has left, and one no longer listed is forgotten.
 */
export interface Clock {
  readonly id: string;
  readonly millis: number;
  readonly running: boolean;
}

export interface Expiry<Shape extends GameShape> {
  readonly events: readonly Shape['event'][];
  /** Everybody seems to have walked off, so the room should pause. */
  readonly pause: boolean;
}

/** A game's rules: pure functions, with time and chance passed in. */
export interface Rules<Shape extends GameShape = GameShape> {
  readonly id: string;
  readonly seats: { readonly least: number; readonly most: number };
  readonly defaults: Shape['settings'];
  /** The settings that the host may change in play. */
  readonly liveSettings: readonly string[];
  /** Action types that the room treats specially. */
  readonly actionTypes: {
    /** Never `stale`. */
    readonly timeless: readonly string[];
    /** Allowed while the room is paused. */
    readonly whilePaused: readonly string[];
    /** Counted against a member's ration for one game, since nothing else bounds them. */
    readonly rationed: readonly string[];
  };
  /** Present if players may `pick` who they are in the lobby. */
  readonly characters?: {
    readonly all: readonly string[];
    of(state: Shape['state'], seat: SeatId): string | null;
  };
  /** Present if bots can play. A bot then takes over the seat of whoever leaves. */
  readonly bots?: Bots<Shape>;

  /** Any obstacle other than the number of seats, which the room checks. */
  whyNotStart?(setup: Setup<Shape>): Refusal | null;
  setUp(setup: Setup<Shape>, chance: Chance): Shape['opening'];
  open(opening: Shape['opening']): Shape['state'];

  /** Also called when the game is over, and for actors who have no seat in it. */
  decide(
    state: Shape['state'],
    actor: Actor,
    action: Shape['action'],
    context: Context<Shape>,
  ): Decision<Shape['event']>;
  evolve(state: Shape['state'], event: Shape['event']): Shape['state'];

  /** At most one of them is running. */
  clocks(state: Shape['state'], settings: Shape['settings']): readonly Clock[];
  /** The running clock ran out. `people` are the seats that no bot is playing. */
  expire(state: Shape['state'], context: Context<Shape>, people: readonly SeatId[]): Expiry<Shape>;
  /** A player left for good. Games without bots need this to go on without them. */
  depart?(state: Shape['state'], seat: SeatId, context: Context<Shape>): readonly Shape['event'][];
  abandon(state: Shape['state']): readonly Shape['event'][];

  turn(state: Shape['state']): number;
  status(state: Shape['state']): 'playing' | 'finished' | 'unfinished';
  /** The seats that the table publicly waits for, any one of which can move it on. */
  waitingFor(state: Shape['state']): readonly SeatId[];
  /** Whether the table's chat is closed. */
  silent?(state: Shape['state']): boolean;

  /**
   * Views run after every move. Give a part that did not change the same reference as before, above
   * all a growing list and its items, and the diff skips it. `deadline` is the running clock's.
   */
  table(state: Shape['state'], deadline: number | null): Shape['table'];
  /** Null for a seat that is not in this game. */
  me(state: Shape['state'], seat: SeatId): Shape['me'] | null;
  /** Each action type of which some action would succeed now. */
  can(state: Shape['state'], actor: Actor, settings: Shape['settings']): readonly string[];

  /** These three are called once, when the game is over. */
  summary(state: Shape['state']): Shape['summary'];
  record(state: Shape['state']): Shape['record'];
  remember?(state: Shape['state'], memory: Shape['memory'] | null): Shape['memory'];
}

/** Rules with their schemas. The two are apart so that a browser can load the rules without zod. */
export interface Game<Shape extends GameShape = GameShape> extends Rules<Shape> {
  readonly schemas: {
    /** A strict object with every setting required. */
    readonly settings: ZodType<Shape['settings']>;
    readonly action: ZodType<Shape['action']>;
    /** The rest describe what is sent, for the published reference. */
    readonly table: ZodType;
    readonly me: ZodType;
    readonly summary: ZodType;
    readonly record: ZodType;
  };
}
