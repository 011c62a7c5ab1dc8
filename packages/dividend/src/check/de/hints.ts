import type { HintWords } from '../hint-words';

export const HINTS: HintWords = {
  starts: '(?:beginnt|beginnen|beginnend|startet|fa(?:e?ngt|ngen))(?: an)? mit',
  ends: '(?:endet|enden|endend|hoe?rt)(?: auf)? (?:auf|mit)',
  ofALetter:
    '(?:erste|letzte|zweite|dritte)[rn]? buchstaben?|(?:anfangs|end)buchstabe|am (?:anfang|wortanfang|wortende)|schreibt (?:man|sich) mit|beginnt|beginnend|anfae?ngt',
  initials: 'initialen?|anfangsbuchstaben|abkue?rzung',
  ofAWord:
    'reim(?:t|en)(?: sich)? (?:auf|mit)|reim(?:wort)? (?:auf|zu)|auf [a-z]+ reimt|[a-z]+ reimt sich darauf|anagramm (?:von|zu|aus)',
  backwards: 'rue?ckwae?rts|umgedreht',
  letters: 'buchstaben?',
  sounds: 'silben|vokalen?|konsonanten',
  word: 'wort|name|lang',
  fillers:
    'der|die|das|dem|ein|eine[mn]?|es|er|sie|sich|sein|ist|sind|hat|mit|aus|besteht|nur|lautet',
  afterALetter: 'an|auf|und|dann|wie|endet',
  numbers:
    'zwei drei vier funf|fuenf sechs sieben acht neun zehn elf zwolf|zwoelf dreizehn vierzehn funfzehn sechzehn',
};
