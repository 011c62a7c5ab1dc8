import { think as thinkClue } from '@parlour/clue/bots';
import type { Think } from '@parlour/engine';

/** Each game's bots, by game id. Only worker threads load this. */
export const MINDS: ReadonlyMap<string, Think> = new Map([['clue', thinkClue as unknown as Think]]);
