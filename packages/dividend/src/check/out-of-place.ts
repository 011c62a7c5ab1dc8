import type { ByChannel, Channel } from '../channels';
import type { WordLists } from './lexicon';
import type { Run } from './runs';

export type Subject = 'looks' | 'body' | 'place' | 'use';

const NOT_FOR: ByChannel<readonly Subject[]> = {
  where: ['looks', 'body', 'use'],
  look: ['place', 'use'],
  do: [],
};

/** What a word is plainly about, if that is not for this channel. */
export function subjectOutOfPlace(
  runs: readonly Run[],
  index: number,
  channel: Channel,
  lists: WordLists,
): Subject | undefined {
  const words = { looks: lists.looks, body: lists.body, place: lists.places, use: lists.uses };
  const word = runs[index]?.letters ?? '';
  const subject = NOT_FOR[channel].find((one) => words[one].has(word));
  return subject && !isPartOfAName(runs, index, lists) ? subject : undefined;
}

/** "Foot of bed", "sac à main", "hair salon" and "red carpet" are all places. */
function isPartOfAName(runs: readonly Run[], index: number, lists: WordLists): boolean {
  const { joiners, setPhrases, modifiers, smallWords } = lists;
  const isLinked = (at: number): boolean => /^[\s'’-]+$/.test(runs[at]?.gap ?? '');
  const word = runs[index]?.letters ?? '';
  const before = isLinked(index) ? (runs[index - 1]?.letters ?? '') : '';
  const after = isLinked(index + 1) ? (runs[index + 1]?.letters ?? '') : '';
  return (
    (joiners.has(before) && index > 1) ||
    (joiners.has(after) && index + 2 < runs.length) ||
    setPhrases.has(`${before} ${word}`) ||
    setPhrases.has(`${word} ${after}`) ||
    (modifiers?.has(word) === true && after !== '' && !smallWords.has(after))
  );
}
