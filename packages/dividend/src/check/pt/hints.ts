import type { HintWords } from '../hint-words';

export const HINTS: HintWords = {
  starts: '(?:comecam?|iniciam?|comecando|comecad[oa]) (?:com|por|em|pel[ao])',
  ends: '(?:terminam?|acabam?|terminando|terminad[oa]) (?:com|por|em|pel[ao]|n[ao])',
  ofALetter:
    '(?:primeira|ultima|segunda|terceira) letra|letra (?:inicial|final)|(?:escreve se|se escreve) com',
  initials: 'inicia(?:l|is)|sigla',
  ofAWord: 'rimam? com|anagrama d[eoa]|soletra se|se soletra',
  backwards: 'contrario|invertid[oa]|tras p(?:a)?ra (?:a )?frente',
  letters: 'letras?',
  letterNames: 'be|ce|efe|ge|aga|jota|eme|ene|erre|esse|xis|ze',
  sounds: 'silabas|vogais|consoantes',
  word: 'palavra|nome',
  fillers: 'o|as?|ao|uma?|suas?|seu|e|sao|de|com|tem|possui|que|so|escrit[oa]',
  afterALetter: 'e|depois|termina|acaba',
  numbers:
    'duas|dois tres quatro cinco seis sete oito nove dez onze doze treze catorze|quatorze quinze dezesseis|dezasseis',
};
