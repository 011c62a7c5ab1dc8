import { wordingOf, type Position, type Voice, type Wording } from '@parlour/clue/deduction';
import { ENVELOPE } from '@parlour/clue/rules';
import { ARGUMENT } from '@words/clue-reasons';
import { useList, useNounList, useText, type Noun } from '@/kit/language';
import { useCardNames } from '../cards/names';

export type { Voice };

/** What is known, and to whom. */
export interface Knowledge {
  readonly position: Position;
  readonly voice: Voice;
  /** Where there is a board to go back to: shows the suggestion at that place in the log. */
  readonly onVisit?: (entry: number) => void;
}

export function useWording({ position, voice }: Knowledge): Wording {
  const t = useText(ARGUMENT);
  const names = useCardNames();
  const people = { and: useList(), or: useList('disjunction') };
  const nouns = { and: useNounList(), or: useNounList('disjunction') };
  return wordingOf<Noun>(position, voice, {
    say: (key, blanks) => t(key, blanks),
    cards: (cards, joined) => nouns[joined](cards.map(names.the)),
    trio: names.trio,
    people: (all, joined) => people[joined](all),
  });
}

/** The blanks of a message that is about one holder. */
export function subjectOf(
  holder: string,
  { viewer, addressed, nameOf }: Voice,
): { who: string; name: string } {
  if (holder === ENVELOPE) return { who: 'envelope', name: '' };
  return { who: addressed && holder === viewer ? 'you' : 'other', name: nameOf(holder) };
}
