import { stemmer } from '@orama/stemmers/german';
import { clueCheck, type ClueCheck } from '../clue-check';
import { HINTS as ENGLISH_HINTS } from '../en/hints';
import { HINTS } from './hints';
import { plurals } from './plurals';
import { WORDS } from './words';

/** The stemmer drops umlauts, which part "Kuchen" from "Küche", and keeps the "-t" of "bohrt". */
function stems(word: string): string[] {
  const stem = word.slice(0, stemmer(word).length);
  return [stem, stem.replace(/(e[lr])[nt]$|e?t$/, '$1')];
}

function respell(word: string): string[] {
  return [
    word.replace(/ä/g, 'ae').replace(/ö/g, 'oe').replace(/ü/g, 'ue'),
    word.replace(/ae/g, 'ä').replace(/oe/g, 'ö').replace(/ue/g, 'ü'),
  ];
}

export const check: ClueCheck = clueCheck({
  ...WORDS,
  hints: [HINTS, ENGLISH_HINTS],
  plurals,
  stems,
  respell,
  umlauts: 'äöü',
});
