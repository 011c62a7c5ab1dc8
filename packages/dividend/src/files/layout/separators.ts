import { OBJECTS_ON_A_BOARD } from '../../boards';
import { closesMark, openMark, unquoted } from './punctuation';
import { isAboutSix, isSix } from './reading';
import { AND, JOINED_AND, SOMETIMES_AND } from './vocabulary';

/** Latin, Chinese, Japanese, Arabic, Armenian, Ethiopic, Burmese, and their narrow forms. */
export const COMMAS: readonly string[] = [...',，、،՝፣၊﹐﹑､'];
export const SEMICOLONS: readonly string[] = [...';；؛፤'];

const ANY_COMMA = `[${COMMAS.join('')}]`;
/** What people put between objects, the surest first. */
const SEPARATORS: readonly RegExp[] = [
  /\||｜/u,
  new RegExp(`[${SEMICOLONS.join('')}]`, 'u'),
  new RegExp(ANY_COMMA, 'u'),
  new RegExp(`${ANY_COMMA}|[${SEMICOLONS.join('')}|]`, 'u'),
  / [•·▪●◦*+~] |[•・]| [-–—]{1,2} | [/\\] /u,
  / (?:\p{Nd}[.)]|\(\p{Nd}\)|[b-f][.)]) |[②-⑥]/u,
  /[/／·—–]/u,
  /\. |。/u,
  / (?=#\p{L})/u,
  // These scripts have no spaces within a name.
  /(?<=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}ー]) /u,
];

const LAST_TWO = new RegExp(`^(.+?)(?: ${AND} |${JOINED_AND})(.+)$`, 'u');
const PERHAPS_LAST_TWO = new RegExp(`^(.+?) ${SOMETIMES_AND} (.+)$`, 'u');
const EVERY_AND = new RegExp(` ${AND} |${JOINED_AND}`, 'u');
/** "…, and broom". A short word counts only in a sentence, as it may be an article: "en kop, et bord". */
const AND_BEFORE = /^(?:[Aa]nd|or|&|y|und|oder|sowie|och|oraz|и|και|और|و|그리고) (?=.)|^以及(?=.)/u;
const SHORT_AND_BEFORE = new RegExp(`^${AND} (?=.)`, 'u');

function splitAt(separator: RegExp, texts: readonly string[]): string[] {
  return texts
    .flatMap((text) => text.split(separator))
    .map((text) => text.trim())
    .filter((text) => text !== '');
}

/** Five pieces, of which the last is "piano and broom". */
function withLastTwo(texts: readonly string[], isTyped: boolean): readonly string[] {
  if (texts.length !== OBJECTS_ON_A_BOARD - 1) return texts;
  const last = texts.at(-1) ?? '';
  const [, one, other] =
    LAST_TWO.exec(last) ?? (isTyped ? PERHAPS_LAST_TWO.exec(last) : null) ?? [];
  return one && other
    ? [...texts.slice(0, -1), unquoted(one.trim()), unquoted(other.trim())]
    : texts;
}

/** Too few pieces, cut further at whatever makes six of them. Null if nothing does. */
export function splitToSix(texts: readonly string[], isTyped: boolean): readonly string[] | null {
  if (texts.length >= OBJECTS_ON_A_BOARD) return null;
  for (const separator of [null, ...SEPARATORS, EVERY_AND]) {
    const pieces = separator ? rejoined(splitAt(separator, texts)) : texts;
    const objects = withLastTwo(pieces, isTyped);
    if (isSix(objects)) return objects;
  }
  return null;
}

/** "Kitchen 1. pan 2. pot…". What stands before number 1 is a name. */
export function splitAtNumbers(text: string): { name: string; objects: string[] } | null {
  const [head = '', ...parts] = text.split(/ \(?(\d{1,2})[.)] /);
  const numbers = parts.filter((_, at) => at % 2 === 0).map(Number);
  const objects = parts.filter((_, at) => at % 2 === 1);
  const isCount = isAboutSix(numbers) && numbers.every((number, at) => number === at + 1);
  return isCount ? { name: head, objects } : null;
}

/** The pieces of a line that is too long to be one object, at the separator that gives the most. */
export function splitAnyhow(text: string): readonly string[] {
  const ways = SEPARATORS.slice(0, 5).map((separator) => splitAt(separator, [text]));
  return ways.reduce((one, other) => (other.length > one.length ? other : one));
}

/** Too many pieces, with those inside brackets or quotes put back together: "bat (wood, not fur)". */
export function rejoined(texts: readonly string[]): readonly string[] {
  if (texts.length <= OBJECTS_ON_A_BOARD) return texts;
  const joined: string[] = [];
  for (let at = 0; at < texts.length; at++) {
    const opening = openMark(texts[at] ?? '');
    const within = opening ? texts.slice(at + 1, at + 4) : [];
    const more = within.findIndex((text) => closesMark(opening ?? '', text)) + 1;
    joined.push(texts.slice(at, at + more + 1).join(', '));
    at += more;
  }
  return joined;
}

/** The last object of a sentence, without the "and" before it. */
export function withoutAnd(texts: readonly string[]): readonly string[] {
  const last = texts.at(-1) ?? '';
  const others = texts.slice(0, -1);
  const isArticle = !last.endsWith('.') || others.some((text) => /^\p{Ll}{1,2} /u.test(text));
  const [and] = AND_BEFORE.exec(last) ?? (isArticle ? null : SHORT_AND_BEFORE.exec(last)) ?? [];
  return and ? [...others, unquoted(last.slice(and.length))] : texts;
}
