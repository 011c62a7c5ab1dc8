import type { HintWords } from '../hint-words';

export const HINTS: HintWords = {
  starts: '(?:starts?|starting|started|begins?|beginning) (?:with|in|w)',
  ends: '(?:ends?|ending|finish|finishes|finishing) (?:with|in|on)',
  ofALetter:
    '(?:first|1st|last|final|second|third|middle|initial|starting) letter|spel(?:led|t) with',
  initials: 'initials?|acronym|abbreviation|abbreviated',
  ofAWord: '(?:rhymes?|rhyming) (?:with|on|w)|anagram (?:of|for)|spel(?:led|t) (?:like|backwards?)',
  backwards: 'backwards?|reversed?',
  letters: 'letters?|characters',
  sounds: 'syllables?|vowels|consonants',
  word: 'words?|name|long',
  fillers: 'an?|the|its?|s|is|are|in|of|has|have|contains|with|just|only|this|that|spel(?:led|t)',
  afterALetter: 'and|then|sound|ends',
  numbers:
    'two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen',
};
