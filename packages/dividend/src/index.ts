import type { Game } from '@parlour/engine';
import { rhymesOf } from './rhymes';
import { dividendRules } from './rules';
import { schemas } from './schemas';
import type { DividendShape } from './shape';

export const dividend: Game<DividendShape> = { ...dividendRules(rhymesOf), schemas };

export type * from './table';
