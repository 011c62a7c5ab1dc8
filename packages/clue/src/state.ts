import type { SeatId } from '@parlour/engine';
import type { Card, Room, Suspect, Trio } from './cards';
import { roomsInReach } from './loop';
import type { Place } from './mansion';
import { currentPlace } from './players';
import type {
  Answers,
  ClueAction,
  ClueMe,
  ClueRecord,
  ClueSettings,
  ClueSummary,
  ClueTable,
  Hands,
  LogEntry,
  Mark,
  Phase,
  Pieces,
  Player,
  Weapons,
} from './views';

export interface ClueOpening {
  readonly turn: number;
  readonly answers: Answers;
  /** Tokens go from room to room, with no die. */
  readonly byRooms?: true;
  /** In order of play. */
  readonly players: readonly {
    readonly seat: SeatId;
    readonly suspect: Suspect;
    readonly hand: readonly Card[];
  }[];
  readonly envelope: Trio;
  readonly weapons: Weapons;
}

/** How far a question went: who passed, and who must now show a card, if anyone. */
export interface Asking {
  readonly passed: readonly SeatId[];
  readonly asking: SeatId | null;
}

/** What a player did, or what the clock did for them. */
export type Play = { readonly timedOut?: true } & (
  | { readonly type: 'rolled'; readonly roll: number; readonly destinations: readonly Place[] }
  | { readonly type: 'moved'; readonly to: Place }
  | { readonly type: 'took-passage' | 'walked'; readonly to: Room }
  | ({ readonly type: 'suggested'; readonly cards: Trio } & Asking)
  /** With `auto` the server showed it, which says nothing of whether its holder is there. */
  | ({ readonly type: 'showed'; readonly card: Card; readonly auto?: true } & Asking)
  | { readonly type: 'accused'; readonly cards: Trio; readonly correct: boolean }
  | { readonly type: 'ended'; readonly next: SeatId }
);

export type ClueEvent =
  | Play
  | { readonly type: 'stepped-aside'; readonly to: Room }
  | { readonly type: 'finished'; readonly winner: SeatId | null }
  | { readonly type: 'deserted' }
  | {
      readonly type: 'marked';
      readonly seat: SeatId;
      readonly card: Card;
      readonly column: string;
      readonly mark: Mark | null;
    };

export interface ClueState extends Pieces {
  readonly turn: number;
  readonly phase: Phase;
  readonly current: SeatId;
  readonly roll: number | null;
  readonly asking: SeatId | null;
  readonly players: readonly Player[];
  readonly log: readonly LogEntry[];
  readonly winner: SeatId | null;

  readonly answers: Answers;
  readonly byRooms: boolean;
  readonly start: Pieces;
  readonly envelope: Trio;
  readonly hands: Hands;
  /** Each seat's private view, kept ready so that no move has to go through the log. */
  readonly secrets: Readonly<Record<SeatId, ClueMe>>;
  /** The latest suggestion's index in the log. */
  readonly question: number | null;
  /** Tokens that a suggestion has moved since their last turn. */
  readonly summoned: readonly Suspect[];
  /** Seats whose turn the clock began, and who have played nothing themselves since. */
  readonly dozing: readonly SeatId[];
}

export interface ClueShape {
  settings: ClueSettings;
  action: ClueAction;
  opening: ClueOpening;
  event: ClueEvent;
  state: ClueState;
  table: ClueTable;
  me: ClueMe;
  supply: never;
  memory: never;
  summary: ClueSummary;
  record: ClueRecord;
}

export function secretsOf(state: ClueState, seat: SeatId): ClueMe {
  const secrets = state.secrets[seat];
  if (!secrets) throw new RangeError(`Seat ${seat} is not in this game.`);
  return secrets;
}

/** What a seat sees. By rooms, where it can go follows from the board and is not stored. */
export function viewOf(state: ClueState, seat: SeatId): ClueMe {
  const secrets = secretsOf(state, seat);
  const choosing = state.byRooms && state.phase === 'start' && state.current === seat;
  return choosing ? { ...secrets, destinations: roomsInReach(currentPlace(state)) } : secrets;
}
