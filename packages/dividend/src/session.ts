import type { SeatId } from '@parlour/engine';
import type { Board } from './boards';
import { byChannel, priceOf, type ByChannel, type Channel, type Shop } from './channels';

export const LEAST_PLAYERS = 3;
export const PHASES = ['writing', 'shopping', 'last-call', 'reveal', 'over'] as const;
export type Phase = (typeof PHASES)[number];

export const BOARD_SOURCES = ['built-in', 'custom', 'both'] as const;
export interface DividendSettings {
  readonly tough: boolean;
  readonly seconds: number | null;
  readonly boards: (typeof BOARD_SOURCES)[number];
}

export type DividendAction =
  | { readonly type: 'write' | 'draft'; readonly channel: Channel; readonly text: string }
  | { readonly type: 'take' | 'reopen' | 'buy' | 'challenge'; readonly channel: Channel }
  | { readonly type: 'note'; readonly text: string }
  | { readonly type: 'guess'; readonly object: string }
  | { readonly type: 'rule'; readonly upheld: boolean }
  | { readonly type: 'pass' }
  | { readonly type: 'withdraw' }
  | { readonly type: 'next' };

/** What chance and the rotation settle for one round. */
export interface Deal {
  readonly decoder: SeatId;
  readonly board: Board;
  readonly target: string;
  readonly writers: ByChannel<SeatId>;
}

export interface Opening {
  readonly turn: number;
  readonly players: readonly SeatId[];
  readonly tough: boolean;
  readonly coins: number;
  readonly first: Deal;
  /** The boards for the later rounds, in order. */
  readonly deck: readonly Board[];
}

export const PASSERS = ['decoder', 'host', 'clock'] as const;
export type Passer = (typeof PASSERS)[number];

/** The events that anyone may read once the session is over. */
export type Move =
  | ({ readonly type: 'dealt' } & Deal)
  | {
      readonly type: 'sealed';
      readonly channel: Channel;
      readonly by: SeatId;
      readonly text: string;
    }
  | { readonly type: 'reopened' | 'challenged'; readonly channel: Channel; readonly by: SeatId }
  | { readonly type: 'bought'; readonly channel: Channel }
  | { readonly type: 'guessed'; readonly object: string }
  | { readonly type: 'passed'; readonly by: Passer }
  /** `by` is null when nobody ruled in time. */
  | { readonly type: 'ruled'; readonly upheld: boolean; readonly by: SeatId | null }
  | { readonly type: 'time-ran-out' | 'withdrawn' }
  | { readonly type: 'left'; readonly seat: SeatId }
  /** `coins` is what left the purse with the round, after any refund. */
  | { readonly type: 'round-dropped'; readonly decoder: SeatId; readonly coins: number }
  | { readonly type: 'ended'; readonly unfinished: boolean };

/** The events that stay among the helpers for ever. */
export type Whisper =
  | { readonly type: 'drafted'; readonly channel: Channel; readonly text: string }
  | { readonly type: 'handed'; readonly channel: Channel; readonly to: SeatId }
  | { readonly type: 'noted'; readonly by: SeatId; readonly text: string };

export type DividendEvent = Move | Whisper;

export interface Slip {
  readonly writer: SeatId;
  readonly text: string;
  readonly sealed: boolean;
}

export interface Note {
  readonly by: SeatId;
  readonly text: string;
}

export interface Challenge {
  readonly channel: Channel;
  readonly by: SeatId;
}

export interface Round {
  readonly number: number;
  readonly decoder: SeatId;
  readonly board: Board;
  readonly target: string;
  readonly slips: ByChannel<Slip>;
  readonly notes: readonly Note[];
  readonly shopOpened: boolean;
  readonly rewrites: number;
  readonly purchases: readonly Channel[];
  readonly refunded: readonly Channel[];
  readonly challenge: Challenge | null;
  /** The reveal empties this, since it allows one more challenge of each clue. */
  readonly challenged: readonly Channel[];
  /** The turn at which the decoder's clock last started afresh; null before the first purchase. */
  readonly clockTurn: number | null;
}

export interface LedgerRow {
  readonly round: number;
  readonly decoder: SeatId;
  readonly board: string;
  readonly purchases: readonly Channel[];
  readonly refunded: readonly Channel[];
  readonly spent: number;
  readonly target: string;
  readonly guess: string | null;
  readonly points: number;
  readonly coinsLeft: number;
  readonly clues: ByChannel<string>;
  readonly writers: ByChannel<SeatId>;
}

export interface Pass {
  readonly round: number;
  readonly by: Passer;
}

/** A round that the session's end caught before its guess. A slip that was not sealed is null. */
export interface CutShort {
  readonly decoder: SeatId;
  readonly board: string;
  readonly target: string;
  readonly clues: ByChannel<string | null>;
}

export interface Session {
  readonly turn: number;
  readonly phase: Phase;
  readonly tough: boolean;
  /** Those still at the table, in seating order. */
  readonly players: readonly SeatId[];
  /** The decoders of the rounds after this one. */
  readonly queue: readonly SeatId[];
  readonly deck: readonly Board[];
  readonly rounds: number;
  readonly startingCoins: number;
  /** Coins that left with dropped rounds. `startingCoins` no longer counts them. */
  readonly droppedCoins: number;
  readonly purse: number;
  readonly round: Round;
  readonly ledger: readonly LedgerRow[];
  readonly passes: readonly Pass[];
  readonly moves: readonly Move[];
  readonly unfinished: boolean;
}

export function spentIn(round: Round): number {
  return priceOf(round.purchases) - priceOf(round.refunded);
}

export function shopOf({ round, purse }: Session): Shop {
  const channels = byChannel((channel) => {
    if (round.refunded.includes(channel)) return { state: 'removed' as const };
    return { state: round.purchases.includes(channel) ? ('open' as const) : ('closed' as const) };
  });
  return { purse, spent: spentIn(round), channels };
}

export function helpersOf({ players, round }: Session): SeatId[] {
  return players.filter((seat) => seat !== round.decoder);
}

export function isRevealed({ ledger, round }: Session): boolean {
  return ledger.length === round.number;
}

export function pointsOf({ ledger }: Session): number {
  return ledger.reduce((sum, row) => sum + row.points, 0);
}

export function scoreOf(session: Session): number {
  return pointsOf(session) + session.purse;
}
