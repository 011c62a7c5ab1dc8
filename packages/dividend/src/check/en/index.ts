import { stemmer } from '@orama/stemmers/english';
import pluralize from 'pluralize';
import { clueCheck, type ClueCheck } from '../clue-check';
import { HINTS as SPANISH_HINTS } from '../es/hints';
import { HINTS } from './hints';
import { plurals } from './plurals';
import { rhymesWith } from './rhyme';
import { WORDS } from './words';

/** The stemmer keeps the "-er" of a short tool's name, but takes "grating" back to "grate". */
function stems(word: string): string[] {
  const singular = pluralize.singular(word);
  return [singular, singular.replace(/[eo]r$/, 'ing')].map((form) => stemmer(form));
}

export const check: ClueCheck = clueCheck({
  ...WORDS,
  // The interface is in Spanish too, so its readers sit at tables with English boards.
  hints: [HINTS, SPANISH_HINTS],
  plurals,
  stems,
  rhymesWith,
});
