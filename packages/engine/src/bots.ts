import type { Chance } from './chance';
import type { GameShape, SeatId } from './shape';

/** All that a bot is given: what its seat's screen would show. */
export interface BotView<Shape extends GameShape = GameShape> {
  readonly seat: SeatId;
  readonly level: string;
  /** The seat's owner is only away, so the bot must do nothing that they cannot recover from. */
  readonly standIn: boolean;
  readonly settings: Shape['settings'];
  readonly table: Shape['table'];
  readonly me: Shape['me'] & { readonly can: readonly string[] };
}

/** A bot's mind. It runs in a worker thread, and its answer depends on its arguments alone. */
export type Think<Shape extends GameShape = GameShape> = (
  view: BotView<Shape>,
  seed: number,
) => Shape['action'];

export interface Pace {
  /** How long after the decision came up the bot acts. */
  readonly millis: number;
  /** Timing could betray a secret: act at exactly that time, with a plain move if need be. */
  readonly exact: boolean;
}

/** The part of playing with bots that is cheap enough for the server's main thread. */
export interface Bots<Shape extends GameShape> {
  readonly levels: readonly string[];
  /** The level that stands in for someone who is away, or plays on for one who has left. */
  readonly substitute: string;
  /** The seats that can still win. */
  contenders(state: Shape['state']): readonly SeatId[];
  pace(table: Shape['table'], settings: Shape['settings']): Pace;
  /** A legal and harmless move, for a bot that failed or overran. */
  plainMove(view: BotView<Shape>, chance: Chance): Shape['action'];
}
