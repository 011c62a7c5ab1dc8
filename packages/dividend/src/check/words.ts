const WORDS = new Intl.Segmenter('en', { granularity: 'word' });

const LETTERS = String.raw`[\p{L}\p{N}][\p{L}\p{N}\p{M}\u200C\u200D]*`;
const NUMBER = String.raw`\p{N}+(?:[.,]\p{N}+)+`;
const INITIALS = String.raw`(?:\p{Lu}\.){2,}`;
const PART = `(?:${NUMBER}|${INITIALS}|${LETTERS}(?:['’]${LETTERS}){0,2})`;
const HYPHEN = /[-\u2010\u2011\u05BE]/u;
const WORD = new RegExp(`${PART}(?:${HYPHEN.source}${PART})*`, 'gu');
const UNSPACED_SCRIPT =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const MOST_PARTS = 3;

/** Words as people count them. A hyphenated word of more than three parts counts each of them. */
export function countWords(text: string): number {
  return (text.match(WORD) ?? []).reduce((sum, word) => sum + wordsIn(word), 0);
}

function wordsIn(word: string): number {
  if (UNSPACED_SCRIPT.test(word)) {
    return Array.from(WORDS.segment(word)).filter(({ isWordLike }) => isWordLike).length;
  }
  const parts = word.split(HYPHEN).length;
  return parts <= MOST_PARTS ? 1 : parts;
}

/** Latin, Greek and Cyrillic accents, and Hebrew and Arabic points. Other marks are letters. */
const ACCENTS = /(?=\p{M})[\p{sc=Inherited}\p{sc=Hebrew}\p{sc=Arabic}](?<![\u3099\u309A])/gu;
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  æ: 'ae',
  œ: 'oe',
  ς: 'σ',
};

/** Text without its case, accents or invisible characters. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toUpperCase()
    .toLowerCase()
    .replace(ACCENTS, '')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[øłđæœς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize('NFC');
}

/** An unbroken run of letters: folded, and where it stands in the text as typed. */
export interface Run {
  readonly letters: string;
  readonly start: number;
  readonly end: number;
}

const LETTER_RUN = /[\p{Alphabetic}\p{M}\p{Default_Ignorable_Code_Point}]+/gu;
const LETTER_OR_DIGIT_RUN = /[\p{Alphabetic}\p{N}\p{M}\p{Default_Ignorable_Code_Point}]+/gu;

export function runsOf(text: string, { digits } = { digits: false }): Run[] {
  return Array.from(text.matchAll(digits ? LETTER_OR_DIGIT_RUN : LETTER_RUN), (match) => ({
    letters: fold(match[0]),
    start: match.index,
    end: match.index + match[0].length,
  })).filter(({ letters }) => letters !== '');
}

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** The likes of "of", in the interface's languages. They say nothing about an object. */
export const SMALL_WORDS = wordSet(`
  a an and as at by for from in into it of on or the to with
  al con de del el en la las los o para por un una y`);
