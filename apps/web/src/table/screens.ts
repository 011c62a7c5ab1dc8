import type { GameShape } from '@parlour/engine';
import type { ResultFields } from '@parlour/room';
import type { ComponentType, ReactNode } from 'react';
import type { Reader, Section } from '@/kit/language';
import type { Asking } from './actions';
import type { View } from './room';
import type { Staging } from './show/script';

/** A finished game as the history lists it. */
export type Summarised<Shape extends GameShape = GameShape> = Omit<ResultFields, 'settings'> &
  Shape['summary'] & { readonly settings: Shape['settings'] };

/** The same in full. */
export type Recorded<Shape extends GameShape = GameShape> = Summarised<Shape> & Shape['record'];

/** A finished game, with the code of the room where this device played it. */
export interface PlayedGame<Shape extends GameShape = GameShape> {
  readonly code: string;
  readonly game: Summarised<Shape>;
}

/** Another way to play, for a table that is too small for the one chosen. */
export interface Offer<Shape extends GameShape = GameShape> {
  readonly line: string;
  readonly button: string;
  /** In place of why the game cannot start. */
  readonly why: string;
  readonly settings: Partial<Shape['settings']>;
}

/** A move of the game's own that gets the table past someone who does not act. */
export interface Remedy<Shape extends GameShape = GameShape> {
  readonly action: Shape['action'];
  readonly button: string;
  /** Asked first, as it is wherever else the move is offered. */
  readonly question?: Asking | null;
}

/** Those who have something left to do, as far as the viewer may know. */
export interface Holders {
  readonly seats: readonly string[];
  /** What to call them all, if the viewer may not know which of them it is. */
  readonly group?: string;
}

/** All that the app needs of a game. Wrap a heavy part in `React.lazy`: each has a `Suspense`. */
export interface GameScreens<Shape extends GameShape = GameShape> {
  /**
   * These read `useRoom()` and render one `TopLine`, from the first move to the final score. The
   * room adds what comes after the game: a rematch, the review and the history.
   */
  readonly Player: ComponentType;
  /** For a TV, where it must not scroll. `me` is null there, or a host with no seat. */
  readonly Table: ComponentType;
  /** For someone who watches on a phone. Without it they get `Table`. */
  readonly Watcher?: ComponentType;
  /** The scene and sounds between two public views. The screens draw what `useStage` gives them. */
  script?(before: Shape['table'] | null, after: Shape['table']): Staging<Shape['table']>;
  /** Mounted in the lobby, where it draws nothing: it fetches what a TV's first scene will need. */
  readonly Backstage?: ComponentType;

  /** In the lobby, on paper, for every viewer: a `Setting` for each. */
  readonly Settings: ComponentType;
  /** In the lobby, in place of waiting for more players. */
  offer?(room: View<Shape>['room'], read: Reader): Offer<Shape> | null;
  /** In a phone's lobby, above the seats: what its owner should know before the start. */
  readonly LobbyNotice?: ComponentType;
  /** In the lobby, on the baize beneath the seats: picking a character, say. */
  readonly LobbyExtras?: ComponentType;
  /**
   * For the top line, once the table has waited too long for these seats, or with none for the
   * host. Without one, the room offers a stand-in, or at last to remove them.
   */
  remedy?(view: View<Shape>, absent: readonly string[], read: Reader): Remedy<Shape> | null;
  /** Where `waitingFor` lists more players than hold up the table, so as to keep a secret. */
  holders?(view: View<Shape>, read: Reader): Holders | null;
  /** In the host's controls during play. */
  readonly LiveSettings?: ComponentType;
  /** The token of a seat's `suspect`, about 1.75em square, for lists of seats. */
  readonly Character?: ComponentType<{ readonly character: string }>;
  /** Messages by a refusal's `reason`. */
  readonly refusals: Section;

  /** The rest may be shown outside any room. Rules are on paper, with headings from `h3`. */
  readonly Rules: ComponentType;
  /** How a game ended, in a line, on paper. */
  HistoryLine(props: { readonly game: Summarised<Shape> }): ReactNode;
  /** The same in a few words, for the evening so far on a TV. Without it, that has the line. */
  Outcome?(props: { readonly game: Summarised<Shape> }): ReactNode;
  /** The page of `/review/ID`, on the baize, with headings from `h2`. */
  Review(props: { readonly game: Recorded<Shape> }): ReactNode;
  /** The summaries of this game from all of this device's rooms, oldest first. On paper. */
  Comparison?(props: { readonly games: readonly PlayedGame<Shape>[] }): ReactNode;
  /** The sheets of `/r/CODE/print`, with headings from `h2`. No settings if the room plays another game. */
  PrintKit?(props: {
    readonly code: string;
    readonly settings: Shape['settings'] | null;
  }): ReactNode;
}

/** What can be said of a game without loading it. */
export interface Label {
  readonly title: string;
  readonly blurb: string;
  readonly players: string;
  readonly botLevels?: readonly { readonly level: string; readonly name: string }[];
}

/** A game against bots, as its one player has set it up. */
export interface SoloGame<Shape extends GameShape = GameShape> {
  readonly settings: Partial<Shape['settings']>;
  /** The level of each bot. */
  readonly rivals: readonly string[];
}

export interface SoloProps<Shape extends GameShape = GameShape> {
  /** Renders the button that starts the game as it now stands. */
  readonly children: (game: SoloGame<Shape>) => ReactNode;
}

/** One of a game's ways to play, as the first page offers it. */
export interface Way<Shape extends GameShape = GameShape> {
  readonly name: string;
  readonly note: string;
  readonly settings: Partial<Shape['settings']>;
}

/** A game on the shelf. Every page has all the boxes, so one should import little. */
export interface Box<Shape extends GameShape = GameShape> {
  readonly id: string;
  readonly Lid: ComponentType;
  readonly label: (read: Reader) => Label;
  /** The settings that this device suggests when it chooses the game. */
  propose?(): Partial<Shape['settings']>;
  /** The choices for a game against bots, on paper. Wrap it in `React.lazy`. */
  readonly Solo?: ComponentType<SoloProps<Shape>>;
  /** A finished game can be downloaded as CSV. */
  readonly hasLedger?: boolean;
  readonly open: () => Promise<{ readonly screens: GameScreens<Shape> }>;
}
