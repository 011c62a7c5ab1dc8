import type { Game } from '@parlour/engine';
import { clueRules } from './game';
import { schemas } from './schemas';
import type { ClueShape } from './state';

export * from './rules';

export const clue: Game<ClueShape> = { ...clueRules, schemas };
