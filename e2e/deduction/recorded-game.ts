import { think } from '@parlour/clue/bots';
import { clue } from '@parlour/clue';
import type { ClueRecord, ClueSettings } from '@parlour/clue/rules';
import type { Page } from '@playwright/test';
import { play } from '../../packages/clue/scripts/simulation';
import { record } from '../../packages/clue/src/record';

export const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
export const REVIEW = '/review/AAAAAAAAAAAAAAAAAAAAAA';

/** The server deals by real chance, so a review that has to be the same each time is handed to the page. */
export async function serveSeededGame(
  page: Page,
  level: string,
  seed: number,
  chosen: Partial<ClueSettings> = {},
): Promise<ClueRecord> {
  const settings = { ...clue.defaults, ...chosen };
  const game = record(play({ contestants: NAMES.map(() => ({ level, think })), seed, settings }));
  const names = Object.fromEntries(game.players.map(({ seat }, at) => [seat, NAMES[at]]));
  const json = { ...game, game: 'clue', number: 1, endedAt: 0, unfinished: false, settings, names };
  await page.route('**/api/reviews/*', (route) => route.fulfill({ json }));
  return game;
}
