import type { SeatId } from '@parlour/engine';

export const CUP_COUNTS = [5, 8] as const;

interface Opening {
  readonly turn: number;
  readonly players: readonly SeatId[];
  readonly cups: readonly number[];
  readonly thimble: number;
  /** For each player, one cup that they alone know to be empty. */
  readonly peeks: Readonly<Record<SeatId, number>>;
}

/** `players` starts with whoever is to lift, and `cups` are those still standing. */
export interface Hunt extends Opening {
  readonly winner: SeatId | null;
  readonly over: boolean;
}

interface Outcome {
  readonly winner: SeatId | null;
  readonly thimble: number;
}

export interface ThimbleShape {
  settings: { readonly cups: (typeof CUP_COUNTS)[number] };
  action: { readonly type: 'lift'; readonly cup: number };
  opening: Opening;
  event:
    | { readonly type: 'missed'; readonly cup: number }
    | { readonly type: 'left'; readonly seat: SeatId }
    | { readonly type: 'ended'; readonly winner: SeatId | null };
  state: Hunt;
  table: {
    readonly turn: number;
    readonly phase: 'lifting' | 'over';
    readonly deadline: null;
    readonly cups: readonly number[];
    readonly outcome: Outcome | null;
  };
  me: { readonly peek: number };
  supply: never;
  memory: never;
  summary: Outcome;
  record: Pick<Opening, 'peeks'>;
}
