import type { FileEncoding } from '../terms';

/** The letters beyond a to z that one language's everyday words have. */
const ALPHABETS: readonly string[] = [
  'àâæçéèêëîïôœùûü', // French
  'áéíñóúü', // Spanish
  'àçéèíïóòúü', // Catalan
  'áàâãçéêíóôõú', // Portuguese
  'àéèìîòóù', // Italian
  'äöüßé', // German
  'áéèëïóöü', // Dutch
  'åæøé', // Danish, Norwegian
  'åäöéšž', // Swedish, Finnish
  'äöõüšž', // Estonian
  'áæðéíóöúýþø', // Icelandic, Faroese
  'áčďéěíňóřšťúůýž', // Czech
  'áäčďéíĺľňóôŕšťúýž', // Slovak
  'ąćęłńóśźż', // Polish
  'áéíóöőúüű', // Hungarian
  'čćđšž', // Croatian, Slovene
  'ăâîşţșț', // Romanian
  'âçğıîöşûü\u0307', // Turkish
  'ąčęėįšūųž', // Lithuanian
  'āčēģīķļņšūž', // Latvian
  'àáâăèéêíóôơùúưđ\u0300\u0301\u0303\u0309\u0323', // Vietnamese
];

/** What no one types: each is a sign of the wrong encoding. */
const GARBLE: readonly RegExp[] = [
  /[\uFFFD\u0080-\u009F\p{Co}\u2500-\u259F¤¦¨¬¯¸ˆˇ˘˙˛˜˝ƒ‰‡†¶]/gu,
  // A sign within a word, or hard against one.
  /\p{L}[^\p{L}\p{M}\p{ASCII}\s’‘´·–—…\u00AD،؛、，・；：。（）](?=\p{L})/gu,
  /\p{L}[¡¿£¥¢§±¹¼½¾÷„‚•]|[¢±¹³¼¾÷®©™](?=\p{L})/gu,
  // A capital within a word.
  /\p{Ll}(?!\p{ASCII})\p{Lu}|(?!\p{ASCII})\p{Ll}\p{Lu}|\p{Lu}(?!\p{ASCII})\p{Lu}\p{Ll}/gu,
  // Two scripts in one word.
  /[a-z](?![\p{sc=Latin}ªºµ])\p{L}|(?![\p{sc=Latin}µ])\p{L}[a-z]/gu,
  // Another script's word, read as Latin.
  /(?:(?!\p{ASCII})\p{sc=Latin}){5}/gu,
  /[\uFF61-\uFF9F]/gu,
];

export function garbleIn(text: string): number {
  return GARBLE.reduce((count, pattern) => count + (text.match(pattern)?.length ?? 0), 0);
}

/** What people do type, but far less often than a Mac's or DOS's letters turn into it. */
export function odditiesIn(text: string, encoding: FileEncoding): number {
  const signs = text.match(/\p{Ll}[–—…\u00A0](?=\p{Ll})|¥(?= )/gu) ?? [];
  const letters = encoding === 'windows-1252' ? (text.match(/(?<=\p{L})[šŠžŽŸ]/gu) ?? []) : [];
  return signs.length + letters.length;
}

/** How many different Latin letters the language that fits best would have to borrow. */
export function borrowedLetters(text: string): number {
  const letters = [...new Set(text.toLowerCase().match(/(?![a-zªº])\p{sc=Latin}/gu))];
  const lacking = (alphabet: string): number =>
    letters.filter((letter) => !alphabet.includes(letter)).length;
  return Math.min(...ALPHABETS.map(lacking));
}

/** A word processor's quotes, dashes and bullets, a price, and the accents of "café" and "piñata". */
const IN_ENGLISH =
  /(?<=\p{L}{3}|\P{L}\p{L})’(?=s )|(?<=[s ])’(?= )|(?<= )(?:[‘“•–—½]|[£€](?=\d))|”(?= )|é|(?<=[aeiou])ñ(?=[aeiou])/gu;

/** The detector's English has none of these, so by one of them it would take a list for Polish. */
export function isEnglishWithLoans(text: string): boolean {
  const bare = text.replace(IN_ENGLISH, '');
  return !/\P{ASCII}/u.test(bare) && !/[^\p{ASCII}]{3}/u.test(text);
}
