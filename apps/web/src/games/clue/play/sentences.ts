import {
  isRoom,
  roomBehind,
  showersOf,
  type LogEntry,
  type SuggestionEntry,
} from '@parlour/clue/rules';
import { SENTENCES } from '@words/clue';
import { useList, useText } from '@/kit/language';
import { useCardNames } from '../cards/names';

export interface Sentences {
  /** What happened, in words that anyone may read. */
  readonly deed: (entry: LogEntry) => string;
  /** How the table has answered a suggestion so far. */
  readonly answers: (entry: SuggestionEntry) => string;
}

/** The reader's seat is told as "you". A TV and the review have none. */
export function useSentences(
  nameOf: (seat: string) => string,
  playerCount: number,
  reader: string | null = null,
): Sentences {
  const t = useText(SENTENCES);
  const cards = useCardNames();
  const list = useList();

  const plainly = (entry: LogEntry): string => {
    const doer = { name: nameOf(entry.by), who: whoIs(entry.by, reader) };
    switch (entry.type) {
      case 'move': {
        const { roll, to } = entry;
        if (isRoom(to)) return t('entered', { ...doer, roll, room: cards.the(to) });
        const blocked = roomBehind(to);
        return blocked
          ? t('walkedToDoor', { ...doer, roll, room: cards.the(blocked) })
          : t('walked', { ...doer, roll });
      }
      case 'walk':
        return t('went', { ...doer, room: cards.the(entry.to) });
      case 'stuck':
        return t('stuck', { ...doer, roll: entry.roll });
      case 'passage':
        return t('passage', { ...doer, room: cards.the(entry.to) });
      case 'step-aside':
        return t('steppedAside', { ...doer, room: cards.the(entry.to) });
      case 'suggestion':
        return t('suggested', { ...doer, trio: cards.trio(entry.cards) });
      case 'accusation':
        return t(entry.correct ? 'right' : 'wrong', { ...doer, trio: cards.trio(entry.cards) });
      case 'timeout':
        return t('timeout', { ...doer, decision: entry.decision });
    }
  };
  const those = (did: 'passed' | 'showed', seats: readonly string[]): string[] => {
    if (seats.length === 0) return [];
    const others = seats.filter((seat) => seat !== reader);
    const who = others.length === 0 ? 'you' : others.length < seats.length ? 'both' : 'other';
    return [t(did, { who, count: others.length, names: list(others.map(nameOf)) })];
  };

  return {
    deed: (entry) =>
      entry.timedOut && entry.type !== 'timeout'
        ? `${plainly(entry)} ${t('late')}`
        : plainly(entry),
    answers: (entry) =>
      entry.passed.length === playerCount - 1
        ? t('nobody')
        : [...those('passed', entry.passed), ...those('showed', showersOf(entry))].join(' '),
  };
}

/** The `who` of a message about one player. */
export function whoIs(seat: string, reader: string | null): 'you' | 'other' {
  return seat === reader ? 'you' : 'other';
}
