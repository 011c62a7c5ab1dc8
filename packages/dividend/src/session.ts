import type { SeatId } from '@parlour/engine';
import type { Board } from './boards';
import { byChannel, CHANNEL_IDS, type ByChannel, type Channel, type Shop } from './channels';
import type { LapOpened, Move, Passer, Slip } from './events';
import type { Language } from './languages';
import type { Mode } from './modes';

export const PHASES = ['writing', 'shopping', 'last-call', 'reveal', 'over'] as const;
export type Phase = (typeof PHASES)[number];

export interface Note {
  readonly by: SeatId;
  readonly text: string;
}

export interface Challenge {
  readonly channel: Channel;
  readonly by: SeatId;
}

/** A round's board and slips, before anything is bought. */
export interface Dealt {
  readonly decoder: SeatId;
  readonly board: Board;
  readonly target: string;
  readonly slips: ByChannel<Slip>;
}

export interface Round extends Dealt {
  readonly number: number;
  readonly firstTurn: number;
  readonly voided: readonly Channel[];
  readonly hunches: Readonly<Record<SeatId, string>>;
  readonly notes: readonly Note[];
  readonly shopOpened: boolean;
  readonly rewrites: number;
  readonly purchases: readonly Channel[];
  readonly paid: Partial<ByChannel<number>>;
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
  /** In Futures. */
  readonly hunches?: Readonly<Record<SeatId, string>>;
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
  readonly mode: Mode;
  readonly language: Language;
  readonly tough: boolean;
  /** Those still at the table, in seating order. */
  readonly players: readonly SeatId[];
  /** In Futures, the rounds of this lap that have not opened. */
  readonly ahead: readonly Dealt[];
  /** How often each player has taken a slip back in this lap. */
  readonly reopenings: Readonly<Record<SeatId, number>>;
  /** The decoders of the rounds that have not been dealt. */
  readonly queue: readonly SeatId[];
  readonly deck: readonly Board[];
  readonly rounds: number;
  readonly startingCoins: number;
  /** Coins that left with dropped rounds. `startingCoins` no longer counts them. */
  readonly droppedCoins: number;
  readonly purse: number;
  /** While a lap is written this is a blank, with no board and no target. */
  readonly round: Round;
  readonly ledger: readonly LedgerRow[];
  readonly passes: readonly Pass[];
  readonly moves: readonly (Move | LapOpened)[];
  readonly unfinished: boolean;
}

export function spentIn({ purchases, paid, refunded }: Round): number {
  const kept = purchases.filter((channel) => !refunded.includes(channel));
  return kept.reduce((sum, channel) => sum + (paid[channel] ?? 0), 0);
}

export function shopOf({ round, purse }: Session): Shop {
  const channels = byChannel((channel): Shop['channels'][Channel] => {
    if (round.voided.includes(channel)) return { state: 'removed', clue: null };
    if (!round.purchases.includes(channel)) return { state: 'closed', clue: null };
    const state = round.refunded.includes(channel) ? 'removed' : 'open';
    return { state, clue: round.slips[channel].text };
  });
  return { purse, spent: spentIn(round), channels };
}

/** Whether a player knows the round's target: in Classic all but the decoder, in Futures its authors. */
export function helps({ mode, round }: Session, seat: SeatId): boolean {
  if (seat === round.decoder) return false;
  return mode === 'classic' || CHANNEL_IDS.some((channel) => round.slips[channel].writer === seat);
}

export function helpersOf(session: Session): SeatId[] {
  return session.players.filter((seat) => helps(session, seat));
}

/** Those who may rule on this player's challenge. */
export function judgesOf(session: Session, challenger: SeatId): SeatId[] {
  return helpersOf(session).filter((seat) => seat !== challenger);
}

export function isBlank({ board }: Round): boolean {
  return board.objects.length === 0;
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
