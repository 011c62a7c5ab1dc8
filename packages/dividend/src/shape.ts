import type { SeatId } from '@parlour/engine';
import type { Board } from './boards';
import type { ByChannel, Channel, ChannelState } from './channels';
import type { DividendAction, DividendSettings } from './choices';
import type { DividendEvent, Opening, RecordedMove, Slip } from './events';
import type { Ruling } from './rulings';
import type { Challenge, CutShort, LedgerRow, Note, Pass, Phase, Session } from './session';
import type { Sundries } from './sundries';

/** What the table and the record both hold of the ledger. `ledgerOf` adds it up. */
export interface Accounts {
  readonly startingCoins: number;
  readonly droppedCoins: number;
  readonly purse: number;
  readonly points: number;
  readonly ledger: readonly LedgerRow[];
  readonly passes: readonly Pass[];
  readonly cutShort: CutShort | null;
}

export interface DividendTable extends Accounts {
  readonly turn: number;
  readonly phase: Phase;
  readonly round: number;
  readonly rounds: number;
  readonly decoder: SeatId;
  readonly board: Board;
  /** 0 while a lap is written, when `writing` lists those who have a slip unsealed. */
  readonly sealed: number;
  readonly writing?: readonly SeatId[];
  /** The shop has been open and a slip was taken back. */
  readonly rewriting: boolean;
  readonly spent: number;
  readonly channels: ByChannel<{
    readonly price: number;
    readonly state: ChannelState;
    readonly clue: string | null;
  }>;
  readonly challenge: Challenge | null;
  readonly challengeable: readonly Channel[];
  readonly rulings: Partial<ByChannel<Ruling>>;
  readonly deadline: number | null;
  /** When an open challenge is dismissed by itself. */
  readonly rulingDeadline: number | null;
  readonly sundries: Sundries;
  readonly score: number | null;
  readonly unfinished: boolean;
}

export interface HelperMe {
  readonly role: 'helper';
  readonly target: string;
  readonly notes: readonly Note[];
  readonly slips: ByChannel<Slip>;
  readonly reopenable: readonly Channel[];
  /** Words that rhyme with the target, with spaces between, for the check as a helper types. */
  readonly rhymes: string;
}

/** One of a writer's slips in Futures. */
export interface WritingOrder {
  readonly round: number;
  readonly decoder: SeatId;
  readonly channel: Channel;
  readonly target: string;
  readonly text: string;
  readonly sealed: boolean;
  readonly rhymes: readonly string[];
}

export interface AuthorMe {
  readonly role: 'author';
  readonly target: string;
  /** Their own slips. A void one's text is empty. */
  readonly wrote: readonly { readonly channel: Channel; readonly text: string }[];
}

export type FuturesMe =
  | { readonly role: 'writer'; readonly orders: readonly WritingOrder[] }
  | { readonly role: 'decoder' }
  | AuthorMe
  | { readonly role: 'onlooker'; readonly hunch: string | null };

export type DividendMe = HelperMe | FuturesMe;

export interface DividendSummary {
  readonly tough: boolean;
  /** Rounds that reached their reveal. */
  readonly rounds: number;
  readonly correct: number;
  readonly score: number;
  /** What sessions are compared by. Null if unfinished, since those stay out of comparisons. */
  readonly perRound: number | null;
}

export interface DividendRecord extends Accounts {
  readonly score: number;
  readonly moves: readonly RecordedMove[];
}

/** How often a room has seen each board. */
export type BoardsSeen = Readonly<Record<string, number>>;

export interface DividendShape {
  settings: DividendSettings;
  action: DividendAction;
  opening: Opening;
  event: DividendEvent;
  state: Session;
  table: DividendTable;
  me: DividendMe;
  supply: Board;
  memory: BoardsSeen;
  summary: DividendSummary;
  record: DividendRecord;
}
