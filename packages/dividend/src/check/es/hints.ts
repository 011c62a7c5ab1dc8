import type { HintWords } from '../hint-words';

export const HINTS: HintWords = {
  starts: '(?:empiezan?|comienzan?|inician?|empezando|comenzando) (?:por|con|en)',
  ends: '(?:terminan?|acaban?|finalizan?|terminad[oa]|acabad[oa]) (?:en|por|con)',
  ofALetter: '(?:primera?|ultima|segunda|tercera) letra|letra (?:inicial|final)|se escribe con',
  initials: 'inicial(?:es)?|siglas?',
  ofAWord: 'riman? con|anagrama de|se deletrea',
  backwards: 'reves|invertid[oa]',
  letters: 'letras?',
  letterNames: 'be|ce|efe|ge|hache|jota|ele|eme|ene|pe|erre|ese|uve|equis|zeta',
  sounds: 'silabas|vocales|consonantes',
  word: 'palabra|nombre',
  fillers: 'el|la|las|al|una?|sus?|es|son|de|con|tienen?|lleva|solo|que|escrit[oa]',
  afterALetter: 'y|luego|termina|acaba',
  numbers:
    'dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciseis',
};
