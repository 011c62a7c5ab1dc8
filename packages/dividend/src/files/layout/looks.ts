// What a text looks like, whatever its language.
import { OBJECT_LENGTH } from '../row';
import { isSix, most } from './reading';

export function isCapitalised(text: string): boolean {
  return /^\P{L}*\p{Lu}/u.test(text);
}

function isInCapitals(text: string): boolean {
  return /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);
}

export function isEmphasised(text: string): boolean {
  return /^(?:\*.+\*|_.+_|\[.+\]|【.+】|=.+=|-.+-):?$/u.test(text);
}

/** A number, a date, a time or a score. */
export function isFigure(text: string): boolean {
  return /^[#№]?[\p{Nd}\s.,:/%+-]+(?:[AP]M)?$/u.test(text) || /^(?:true|false)$/i.test(text);
}

export function wordsIn(text: string): number {
  // Without spaces to go by, a word is about two characters.
  const unspaced = text.match(/[\p{sc=Han}\p{sc=Hiragana}]/gu)?.length ?? 0;
  return text.split(' ').length + Math.floor(unspaced / 2);
}

/** Something said about the boards. No object is this long, or ends like this. */
export function isSentence(text: string): boolean {
  if (/[:：][*_]*$|^https?:\/\//u.test(text)) return true;
  const ends = /[.!?。！？؟…)\p{Extended_Pictographic}]\uFE0F?$/u.test(text);
  return wordsIn(text) >= (ends || text.length > OBJECT_LENGTH ? 5 : 8);
}

/** The ways in which people set a heading off from what is under it. */
export const HEADING_LOOKS: readonly ((text: string) => boolean)[] = [
  isEmphasised,
  isInCapitals,
  isCapitalised,
  (text) => /\p{Nd}/u.test(text),
  (text) => /\p{Extended_Pictographic}/u.test(text),
  (text) => /[!?！？؟]$|[:：]/u.test(text),
];

/** The looks that few of these objects have, so that a text with one of them stands out. */
export function standingOutFrom(objects: readonly string[]): (text: string) => boolean {
  const rare = HEADING_LOOKS.filter((look) => objects.filter(look).length <= objects.length / 4);
  return (text) => rare.some((look) => look(text));
}

/** In German, in Title Case or in a script with no capitals, a heading looks just like an object. */
export function isCaseNoGuide(texts: readonly string[]): boolean {
  return most(texts, (text) => /\p{Lo}/u.test(text) || isCapitalised(text));
}

/** A sentence that has commas, and not objects that have commas between them. */
export function isProse(texts: readonly string[]): boolean {
  if (isSix(texts))
    return texts.every((text) => wordsIn(text) > 3) && texts.some((text) => text.length > 60);
  return wordsIn(texts.slice(1).join(' ')) >= 4 * (texts.length - 1);
}
