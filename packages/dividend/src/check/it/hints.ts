import type { HintWords } from '../hint-words';

export const HINTS: HintWords = {
  starts: '(?:inizia(?:no)?|(?:in)?comincia(?:no)?) (?:con|per|in|colla)',
  ends: '(?:finisce|finiscono|termina(?:no)?) (?:con|per|in|colla)',
  ofALetter: '(?:prima|ultima|seconda|terza) lettera|lettera (?:iniziale|finale)|si scrive con',
  initials: 'inizial[ei]|sigla',
  ofAWord: 'rima(?:no)? (?:con|in)|anagramma (?:di|del|della)',
  backwards: 'contrario|rovescio|rovescia',
  letters: 'letter[ae]',
  letterNames: 'bi|ci|effe|gi|acca|elle|emme|enne|pi|erre|esse|ti|vu|zeta',
  sounds: 'sillabe|vocali|consonanti',
  word: 'parola|nome',
  fillers: 'il|la|le|l|al|alla|una?|su[aoe]|e|sono|di|con|ha|fa|che|solo|contiene|scritto',
  afterALetter: 'e|ed|poi|come|finisce',
  numbers:
    'due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici quindici sedici',
};
