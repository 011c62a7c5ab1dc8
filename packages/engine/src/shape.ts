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

export type ActionType<Shape extends GameShape> = Shape['action']['type'];
