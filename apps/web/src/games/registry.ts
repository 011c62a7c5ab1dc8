import type { GameScreens } from './screens';

/** A game's code and messages are fetched when a page first needs them. */
export const SCREENS: Readonly<Record<string, () => Promise<{ screens: GameScreens }>>> = {
  dividend: () => import('@/dividend/screens'),

  clue: () => import('@/clue/screens'),
};
