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

export function useSentences(nameOf: (seat: string) => string, playerCount: number): Sentences {
  const t = useText(SENTENCES);
  const cards = useCardNames();
  const list = useList();

  const plainly = (entry: LogEntry): string => {
    const name = nameOf(entry.by);
    switch (entry.type) {
      case 'move': {
        const { roll, to } = entry;
        if (isRoom(to)) return t('entered', { name, roll, room: cards.the(to) });
        const blocked = roomBehind(to);
        return blocked
          ? t('walkedToDoor', { name, roll, room: cards.the(blocked) })
          : t('walked', { name, roll });
      }
      case 'walk':
        return t('went', { name, room: cards.the(entry.to) });
      case 'stuck':
        return t('stuck', { name, roll: entry.roll });
      case 'passage':
        return t('passage', { name, room: cards.the(entry.to) });
      case 'step-aside':
        return t('steppedAside', { name, room: cards.the(entry.to) });
      case 'suggestion':
        return t('suggested', { name, trio: cards.trio(entry.cards) });
      case 'accusation':
        return t(entry.correct ? 'right' : 'wrong', { name, trio: cards.trio(entry.cards) });
      case 'timeout':
        return t('timeout', { name, decision: entry.decision });
    }
  };
  const those = (did: 'passed' | 'showed', seats: readonly string[]): string[] =>
    seats.length > 0 ? [t(did, { count: seats.length, names: list(seats.map(nameOf)) })] : [];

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
