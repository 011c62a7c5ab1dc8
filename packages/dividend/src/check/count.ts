import { mostWords } from '../channels';
import { fold, UNSPACED_SCRIPT } from './letters';
import type { WordLists } from './lexicon';
import type { Order } from './order';

const LETTERS = String.raw`[\p{L}\p{N}][\p{L}\p{N}\p{M}\u200C\u200D]*`;
const NUMBER = String.raw`\p{N}+(?:[.,]\p{N}+)+`;
const INITIALS = String.raw`(?:\p{Lu}\.){2,}`;
/** The raised dot is Catalan's, and the geresh and gershayim are Hebrew's. */
const PART = `(?:${NUMBER}|${INITIALS}|${LETTERS}(?:['’´·\u05F3\u05F4]${LETTERS}){0,2})`;
const HYPHEN = /[-\u2010\u2011\u05BE]/u;
const WORD = new RegExp(`${PART}(?:${HYPHEN.source}${PART})*`, 'gu');
const ELIDED = /^(\p{L}+)['’´]/u;
const MOST_PARTS = 3;

const SEGMENTER = 'Segmenter' in Intl ? new Intl.Segmenter('en', { granularity: 'word' }) : null;
/** A segmenter's time grows faster than its text, which is therefore handed over in pieces. */
const PIECE = /.{1,100}/gu;

interface Word {
  readonly typed: string;
  /** Whether only a space parts it from the word before. */
  readonly follows: boolean;
}

export interface WordCount {
  readonly words: number;
  /** Those that are not in a script without spaces, where a count is only a guess. */
  readonly certain: number;
}

/** Words as people count them, and as the order's limit does. */
export function countAgainstLimit(
  text: string,
  { channel, mode }: Pick<Order, 'channel' | 'mode'>,
  lists: WordLists,
): WordCount {
  const all = wordsOf(text);
  const counted = mostWords(channel, mode) === 1 ? asOneName(all, lists) : all;
  const sum = (words: readonly Word[]): number =>
    words.reduce((total, { typed }) => total + wordsWithin(typed), 0);
  const certain = sum(counted.filter(({ typed }) => !UNSPACED_SCRIPT.test(typed)));
  return { words: sum(counted), certain };
}

function wordsOf(text: string): Word[] {
  let end = 0;
  return Array.from(text.matchAll(WORD), (match) => {
    const follows = /^['’´]?\s*$/.test(text.slice(end, match.index));
    end = match.index + match[0].length;
    return { typed: match[0], follows };
  });
}

/** A hyphenated word of more than three parts counts each of them. */
function wordsWithin(word: string): number {
  if (SEGMENTER && UNSPACED_SCRIPT.test(word)) {
    const segments = (word.match(PIECE) ?? []).flatMap((piece) => [...SEGMENTER.segment(piece)]);
    return Math.max(1, segments.filter(({ isWordLike }) => isWordLike).length);
  }
  const parts = word.split(HYPHEN).length;
  return parts <= MOST_PARTS ? 1 : parts;
}

/** Leaves out what leads up to the first name, and the rest of that name if it is a joined one. */
function asOneName(words: readonly Word[], { leadIns, sides, joiners }: WordLists): Word[] {
  const at = (index: number): string => fold(words[index]?.typed ?? '');
  const joins = (index: number): boolean =>
    words[index]?.follows === true && joiners.has(ELIDED.exec(at(index))?.[1] ?? at(index));
  const leadsIn = (index: number): boolean => {
    const word = at(index).replace(ELIDED, '');
    return index < words.length - 1 && (leadIns.has(word) || (sides.has(word) && joins(index + 1)));
  };

  let head = 0;
  while (leadsIn(head)) head++;
  let tail = head;
  if (joins(head + 1)) {
    tail = head + 1;
    while (leadsIn(tail)) tail++;
  }
  return [...words.slice(head, head + 1), ...words.slice(tail + 1)];
}
