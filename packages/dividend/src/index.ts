import type { Game } from '@parlour/engine';
import { checkOf } from './check';
import { boardsOf } from './packs';
import { rhymesOf } from './rhymes';
import { dividendRules } from './rules';
import { schemas } from './schemas';
import type { DividendShape } from './shape';

export const dividend: Game<DividendShape> = {
  ...dividendRules({ boardsOf, checkOf, rhymesOf }),
  schemas,
};

export type * from './table';
