import type { HintWords } from '../hint-words';

export const HINTS: HintWords = {
  starts: '(?:commence(?:nt)?|commencant|debute(?:nt)?|debutant) (?:par|avec|en)',
  ends: '(?:finit|finissent|finissant|termine(?:nt)?|terminant) (?:par|avec|en)',
  ofALetter: '(?:premiere|derniere|deuxieme|troisieme) lettre|s ecrit avec',
  initials: 'initiales?|sigle',
  ofAWord: 'rim(?:e|ent|ant) (?:avec|en)|anagramme (?:de|d|du)|s epelle',
  backwards: 'envers|inversee?',
  letters: 'lettres?',
  sounds: 'syllabes|voyelles|consonnes',
  word: 'mots?|nom',
  fillers:
    'le|la|les|l|une?|son|sa|ses|est|sont|c|ca|il|elle|y|a|de|en|qui|compte|contient|s|ecrit',
  afterALetter: 'et|puis|finit|comme',
  numbers: 'deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize',
};
