import type { FinishedGame } from '@parlour/protocol';
import type { ComponentType } from 'react';
import type { Refusals } from '@/i18n';

/** A finished game, with the code of the room where this device played it. */
export interface PlayedGame {
  readonly code: string;
  readonly game: FinishedGame;
}

/** All that the app needs of a game. Wrap a heavy part in `React.lazy`: each has a `Suspense`. */
export interface GameScreens {
  /**
   * These read `useRoom()` and render one `TopLine`, from the first move to the final score. The
   * room adds what comes after the game: a rematch, the review and the history.
   */
  readonly Player: ComponentType;
  /** For a TV, where it must not scroll. `me` is null there, or a host with no seat. */
  readonly Table: ComponentType;
  /** For someone who watches on a phone. Without it they get `Table`. */
  readonly Watcher?: ComponentType;

  /** In the lobby, on paper, for every viewer: a `Setting` for each. */
  readonly Settings: ComponentType;
  /** In the lobby, on the baize beneath the seats: picking a character, say. */
  readonly LobbyExtras?: ComponentType;
  /** In the host's controls during play. Without it they get a `ClockSetting`. */
  readonly LiveSettings?: ComponentType;
  /** The token of a seat's `suspect`, about 1.75em square, for lists of seats. */
  readonly Character?: ComponentType<{ readonly character: string }>;
  readonly refusals?: Refusals;

  /** The rest may be shown outside any room. Rules are on paper, with headings from `h3`. */
  readonly Rules: ComponentType;
  /** How a game ended, in a line, on paper. It gets the game's summary. */
  readonly HistoryLine: ComponentType<{ readonly game: FinishedGame }>;
  /** The page of `/review/ID`, on the baize, with headings from `h2`. It gets the record. */
  readonly Review: ComponentType<{ readonly game: FinishedGame }>;
  /** The summaries of this game from all of this device's rooms, oldest first. On paper. */
  readonly Comparison?: ComponentType<{ readonly games: readonly PlayedGame[] }>;
  /** The sheets of `/r/CODE/print`, with headings from `h2`. */
  readonly PrintKit?: ComponentType<{ readonly code: string }>;
}
