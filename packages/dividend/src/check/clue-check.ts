import type { Refusal } from '@parlour/engine';
import { countAgainstLimit } from './count';
import type { Findings } from './findings';
import { hintFinder } from './hints';
import type { Lexicon } from './lexicon';
import { nameOf } from './name';
import type { Order } from './order';
import { whyAgainstRules } from './refusals';
import { whyTooLong } from './too-long';
import { doubtsAbout, type Warning } from './warnings';

/** It takes cleaned text. What it says depends on the target, and is for a clue's writers only. */
export interface ClueCheck {
  whyBad(text: string, order: Order): Refusal | null;
  warnings(text: string, order: Order & { readonly rhymes: string }): Warning[];
  /** As counted against the limit. */
  countWords(text: string, order: Order): number;
}

export function clueCheck(lexicon: Lexicon): ClueCheck {
  const findHints = hintFinder(lexicon);
  const read = (text: string, { target }: Order): Findings => {
    const name = nameOf(target, lexicon);
    return { lexicon, name, hints: findHints(text, name) };
  };
  // A clue that is too long is read no further, which bounds the time that any text can take.
  return {
    whyBad: (text, order) => whyTooLong(text) ?? whyAgainstRules(text, order, read(text, order)),
    warnings: (text, order) =>
      whyTooLong(text) ? [] : doubtsAbout(text, order, read(text, order)),
    countWords: (text, order) => countAgainstLimit(text, order, lexicon).words,
  };
}
