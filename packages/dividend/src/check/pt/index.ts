import { stemmer } from '@orama/stemmers/portuguese';
import { clueCheck, type ClueCheck } from '../clue-check';
import { HINTS as ENGLISH_HINTS } from '../en/hints';
import { HINTS } from './hints';
import { plurals } from './plurals';
import { WORDS } from './words';

/** What makes a tool's name of a verb, as in "regador". The stemmer leaves it on short words. */
const TOOL = /e?[aei]d(?:or|ora|eira|ores)s?$/;

export const check: ClueCheck = clueCheck({
  ...WORDS,
  hints: [HINTS, ENGLISH_HINTS],
  plurals,
  stems: (word) => [stemmer(word), word.replace(TOOL, '')],
});
