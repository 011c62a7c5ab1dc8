// What is stored: a session's opening and its events. Every later version has to read them.
import type { SeatId } from '@parlour/engine';
import type { Board } from './boards';
import type { ByChannel, Channel } from './channels';
import type { Language } from './languages';

export interface Slip {
  readonly writer: SeatId;
  readonly text: string;
  readonly sealed: boolean;
}

/** What chance and the rotation settle for one round. */
export interface Deal {
  readonly decoder: SeatId;
  readonly board: Board;
  readonly target: string;
  readonly writers: ByChannel<SeatId>;
}

interface AnyOpening {
  readonly turn: number;
  readonly players: readonly SeatId[];
  readonly tough: boolean;
  readonly coins: number;
  /** Format 1 has none, and is English. */
  readonly language?: Language;
  /** The boards for the later rounds, in order. */
  readonly deck: readonly Board[];
}

export interface ClassicOpening extends AnyOpening {
  readonly first: Deal;
}

export interface FuturesOpening extends AnyOpening {
  readonly laps: number;
  readonly firstLap: readonly Deal[];
}

export type Opening = ClassicOpening | FuturesOpening;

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
  | { readonly type: 'bought'; readonly channel: Channel; readonly paid: number }
  | { readonly type: 'guessed'; readonly object: string; readonly points: number }
  | { readonly type: 'passed'; readonly by: Passer }
  /** `by` is null when nobody ruled in time. */
  | { readonly type: 'ruled'; readonly upheld: boolean; readonly by: SeatId | null }
  | { readonly type: 'time-ran-out' | 'withdrawn' }
  | { readonly type: 'left'; readonly seat: SeatId }
  /** `coins` is what left the purse with the round, after any refund. */
  | { readonly type: 'round-dropped'; readonly decoder: SeatId; readonly coins: number }
  | { readonly type: 'ended'; readonly unfinished: boolean };

/** Format 1 stored these two without their amounts. */
export type FirstFormatMove =
  | { readonly type: 'bought'; readonly channel: Channel; readonly paid?: number }
  | { readonly type: 'guessed'; readonly object: string; readonly points?: number };

/** Marks in the record where the writing of a later lap began. It is no event. */
export interface LapOpened {
  readonly type: 'lap-opened';
}

export type RecordedMove = Move | FirstFormatMove | LapOpened;

/** The events that stay among the helpers for ever. */
export type Whisper =
  | { readonly type: 'drafted'; readonly channel: Channel; readonly text: string }
  | { readonly type: 'handed'; readonly channel: Channel; readonly to: SeatId }
  | { readonly type: 'noted'; readonly by: SeatId; readonly text: string };

/** Futures' own events. None is a move: a round enters the record when it opens, as in Classic. */
export type LapEvent =
  | { readonly type: 'lap-dealt'; readonly deals: readonly Deal[] }
  /** A draft, a seal or a reopening: the slip as it now stands, in the round of `decoder`. */
  | {
      readonly type: 'penned';
      readonly decoder: SeatId;
      readonly channel: Channel;
      readonly slip: Slip;
    }
  /** Slips that are not sealed by now are void. */
  | { readonly type: 'round-opened' }
  | { readonly type: 'hunched'; readonly by: SeatId; readonly object: string };

export type DividendEvent = Move | Whisper | LapEvent;
