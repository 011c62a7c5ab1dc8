import type { SeatId } from '@parlour/engine';
import type { Card, Room, Suspect, Trio, Weapon } from './cards';
import type { Place } from './mansion';
import type { Theme } from './theme/theme';

export const MOVEMENTS = ['exact', 'up-to', 'rooms'] as const;
export const ANSWERS = ['first', 'everyone'] as const;
export const SHOWINGS = ['choose', 'auto'] as const;
export const ASSISTS = ['off', 'facts', 'full'] as const;
export const PHASES = ['start', 'move', 'suggest', 'disprove', 'end', 'over'] as const;
export const MARKS = ['yes', 'no', 'maybe'] as const;
export const BOT_LEVELS = ['novice', 'sleuth', 'master'] as const;

export type Movement = (typeof MOVEMENTS)[number];
export type Answers = (typeof ANSWERS)[number];
export type Showing = (typeof SHOWINGS)[number];
export type Assist = (typeof ASSISTS)[number];
export type Phase = (typeof PHASES)[number];
export type Mark = (typeof MARKS)[number];
export type BotLevel = (typeof BOT_LEVELS)[number];

/** The notebook's last column. The others are seat ids. */
export const ENVELOPE = 'envelope';

export interface ClueSettings extends Theme {
  readonly movement: Movement;
  readonly answers: Answers;
  readonly showing: Showing;
  readonly assist: Assist;
  /** In place of `assist`, for single seats. */
  readonly assists: Readonly<Record<SeatId, Assist>>;
  readonly seconds: number | null;
  readonly botSeconds: number;
}

/** The help that a seat's notebook gives, or with null a spectator's. */
export function assistOf({ assist, assists }: ClueSettings, seat: SeatId | null): Assist {
  return (seat !== null && assists[seat]) || assist;
}

export const QUICK = { movement: 'rooms', showing: 'auto' } as const;
export const CLASSIC = { movement: 'exact', showing: 'choose' } as const;

export type ClueAction =
  | { readonly type: 'roll' }
  | { readonly type: 'passage' }
  | { readonly type: 'move'; readonly to: Place }
  | { readonly type: 'suggest'; readonly suspect: Suspect; readonly weapon: Weapon }
  | { readonly type: 'show'; readonly card: Card }
  | {
      readonly type: 'accuse';
      readonly suspect: Suspect;
      readonly weapon: Weapon;
      readonly room: Room;
    }
  | { readonly type: 'end' }
  | {
      readonly type: 'mark';
      readonly card: Card;
      readonly column: string;
      readonly mark: Mark | null;
    };

interface Entry<Type extends string> {
  readonly type: Type;
  readonly by: SeatId;
  readonly timedOut?: true;
}

export interface SuggestionEntry extends Entry<'suggestion'> {
  readonly cards: Trio;
  readonly passed: readonly SeatId[];
  readonly shownBy: SeatId | null;
  /** Present when everyone answers. */
  readonly alsoShownBy?: readonly SeatId[];
}

export interface AccusationEntry extends Entry<'accusation'> {
  readonly cards: Trio;
  readonly correct: boolean;
}

export type LogEntry =
  | SuggestionEntry
  | AccusationEntry
  | (Entry<'move'> & { readonly roll: number; readonly to: Place })
  | (Entry<'passage'> & { readonly to: Room })
  /** From room to room, with no die. */
  | (Entry<'walk'> & { readonly to: Room })
  /** The roll gave no legal move. */
  | (Entry<'stuck'> & { readonly roll: number })
  /** A wrong accuser's token left the doorway. */
  | (Entry<'step-aside'> & { readonly to: Room })
  /** The clock made a decision that has no entry of its own to be marked. */
  | (Entry<'timeout'> & { readonly decision: 'roll' | 'show' | 'end' });

export interface Player {
  readonly seat: SeatId;
  readonly suspect: Suspect;
  readonly cards: number;
  readonly out: boolean;
}

export type Tokens = Readonly<Record<Suspect, Place>>;
export type Weapons = Readonly<Record<Weapon, Room>>;
export type Hands = Readonly<Record<SeatId, readonly Card[]>>;
export type Marks = Readonly<Partial<Record<Card, Readonly<Record<string, Mark>>>>>;

/** Where everything stands on the board. */
export interface Pieces {
  readonly tokens: Tokens;
  readonly weapons: Weapons;
}

export interface ClueTable extends Pieces {
  readonly turn: number;
  readonly phase: Phase;
  readonly current: SeatId;
  readonly roll: number | null;
  /** Who must show a card. */
  readonly asking: SeatId | null;
  readonly deadline: number | null;
  /** In order of play. */
  readonly players: readonly Player[];
  readonly log: readonly LogEntry[];
  readonly winner: SeatId | null;
  readonly solution: Trio | null;
  readonly hands: Hands | null;
}

export interface ClueMe {
  readonly hand: readonly Card[];
  readonly destinations: readonly Place[];
  readonly showable: readonly Card[];
  /** `entry` is the suggestion's index in the log. */
  readonly seen: readonly { readonly entry: number; readonly from: SeatId; readonly card: Card }[];
  readonly shown: readonly { readonly entry: number; readonly to: SeatId; readonly card: Card }[];
  /** Set after one's own wrong accusation. */
  readonly solution: Trio | null;
  readonly marks: Marks;
}

export interface ClueSummary {
  readonly players: readonly Player[];
  /** Null if the game was abandoned. */
  readonly winner: SeatId | null;
  readonly solution: Trio;
  /** How many players' turns it took. */
  readonly turns: number;
}

export interface ShownCard {
  readonly entry: number;
  readonly from: SeatId;
  readonly to: SeatId;
  readonly card: Card;
}

/** Enough to replay the game from any seat's point of view. */
export interface ClueRecord extends ClueSummary {
  readonly hands: Hands;
  readonly start: Pieces;
  readonly log: readonly LogEntry[];
  /** Every card that was shown, in the order of the log. */
  readonly shown: readonly ShownCard[];
}
