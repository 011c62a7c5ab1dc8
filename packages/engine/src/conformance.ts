import type { Chance } from './chance';
import type { GameShape, SeatId } from './shape';

/** A game so far: how it opened, and the events of each thing that has happened since. */
export interface Past<Shape extends GameShape> {
  readonly opening: Shape['opening'];
  readonly steps: readonly (readonly Shape['event'][])[];
}

/** What a game tells the conformance suite about itself. Only tests load it. */
export interface Conformance<Shape extends GameShape = GameShape> {
  /** Moves to try for a seat, or with null for a host who has none: the legal ones, and any others. */
  moves(state: Shape['state'], seat: SeatId | null, chance: Chance): readonly Shape['action'][];
  /**
   * The same past with all that is secret from this seat, or with null from the table, changed or
   * left out. It keeps the number of steps, and need not be legal: replay checks no rule.
   */
  disguise(past: Past<Shape>, seat: SeatId | null, chance: Chance): Past<Shape>;
  /** The settings that make different ways to play: every mix of them meets every number of seats. */
  readonly crossed?: readonly string[];
  /** Values to try for settings whose schemas list none, such as text. */
  readonly samples?: {
    readonly [Name in keyof Shape['settings']]?: readonly Shape['settings'][Name][];
  };
  /** A host's upload, if some way to play needs one. */
  readonly supplies?: readonly Shape['supply'][];
}
