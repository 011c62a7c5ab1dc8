import type { Hint } from './hints';
import type { Lexicon } from './lexicon';
import type { Name } from './name';

/** What both the refusals and the warnings start from. */
export interface Findings {
  readonly lexicon: Lexicon;
  readonly name: Name;
  readonly hints: readonly Hint[];
}
