import { wordingOf, type Position, type Voice, type Wording } from '@parlour/clue/deduction';
import { ENVELOPE } from '@parlour/clue/rules';
import { ARGUMENT, DENIED } from '@words/clue-reasons';
import { listNouns, useList, useText, type Noun, type TranslatorOf } from '@/kit/language';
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
  const lists = { and: useList(), or: useList('disjunction'), nor: norList(useText(DENIED)) };
  return wordingOf<Noun>(position, voice, {
    say: (key, blanks) => t(key, blanks),
    cards: (cards, joined) => listNouns(cards.map(names.the), lists[joined]),
    trio: names.trio,
    people: (all, joined) => lists[joined](all),
  });
}

/** "A, B ni C", which `Intl.ListFormat` has no type for. */
export function norList(t: TranslatorOf<typeof DENIED>): (items: readonly string[]) => string {
  return ([first = '', ...rest]) =>
    rest.reduce(
      (list, next, at) => t(at < rest.length - 1 ? 'more' : 'last', { list, next }),
      first,
    );
}

/** The blanks of a message that is about one holder. */
export function subjectOf(
  holder: string,
  { viewer, addressed, nameOf }: Voice,
): { who: string; name: string } {
  if (holder === ENVELOPE) return { who: 'envelope', name: '' };
  return { who: addressed && holder === viewer ? 'you' : 'other', name: nameOf(holder) };
}
