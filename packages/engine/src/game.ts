import type { ZodType } from 'zod';
import type { Bots } from './bots';
import type { Chance } from './chance';
import type { Decision, Refusal } from './refusal';
import type { ActionType, Actor, GameShape, SeatId } from './shape';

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

/** What a player's going does to a game: `ends` brings it to its proper end, with a result. */
export const DEPARTURES = ['goes-on', 'drops-round', 'ends', 'ends-unfinished'] as const;
export type Departure = (typeof DEPARTURES)[number];

/** A game's rules: pure functions, with time and chance passed in. */
export interface Rules<Shape extends GameShape = GameShape> {
  readonly id: string;
  /** With the default settings. */
  readonly seats: { readonly least: number; readonly most: number };
  /** Present if some way to play needs another number than `seats.least`. */
  leastSeats?(settings: Shape['settings']): number;
  /** Also what a room that was stored without a setting has, so a default never changes. */
  readonly defaults: Shape['settings'];
  /** The settings that the host may change in play. */
  readonly liveSettings: readonly string[];
  /** Action types that the room treats specially. */
  readonly actionTypes: {
    /** Never `stale`. */
    readonly timeless: readonly ActionType<Shape>[];
    /** Allowed while the room is paused. */
    readonly whilePaused: readonly ActionType<Shape>[];
    /** Counted against a member's ration for one game, since nothing else bounds them. */
    readonly rationed: readonly ActionType<Shape>[];
  };
  /** Present if players may `pick` who they are in the lobby. */
  readonly characters?: {
    readonly all: readonly string[];
    of(state: Shape['state'], seat: SeatId): string | null;
  };
  /** Present if bots can play: the host may then seat them, and have one stand in for someone. */
  readonly bots?: Bots<Shape>;
  /** What becomes of the seat of a player who leaves in play. One needs `depart`, the other `bots`. */
  readonly leaversSeat: 'removed' | 'played-by-bot';
  /** What clocks do while nobody is there. A game that its clocks could play to the end should wait. */
  readonly unattendedClocks: 'run' | 'wait';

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
  /** How the game goes on without a player whose seat is removed. */
  depart?(state: Shape['state'], seat: SeatId, context: Context<Shape>): readonly Shape['event'][];
  /** What `depart` would come to, if it can be other than `goes-on`. Everyone is told it. */
  departure?(state: Shape['state'], seat: SeatId): Departure;
  abandon(state: Shape['state']): readonly Shape['event'][];

  turn(state: Shape['state']): number;
  /** The oldest turn at which an action of this type is not yet `stale`, if not only the present one. */
  freshSince?(state: Shape['state'], type: ActionType<Shape>): number;
  status(state: Shape['state']): 'playing' | 'finished' | 'unfinished';
  /** The seats that the table publicly waits for. None, in play, means that it waits for the host. */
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
  can(
    state: Shape['state'],
    actor: Actor,
    settings: Shape['settings'],
  ): readonly ActionType<Shape>[];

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
    /** The rest list every field that is sent: for the published reference, and to find clashes. */
    readonly table: ZodType<Shape['table']>;
    readonly me: ZodType<Shape['me']>;
    readonly summary: ZodType<Shape['summary']>;
    readonly record: ZodType<Shape['record']>;
  };
}
