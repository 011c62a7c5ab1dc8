import {
  isRoom,
  roomBehind,
  showersOf,
  type LogEntry,
  type SuggestionEntry,
} from '@parlour/clue/rules';
import { catalogue, useList, useText } from '@/i18n';
import { useCardNames } from '../cards/names';

const SENTENCES = catalogue(
  {
    walked: '{name} rolled {roll, number} and walked along the corridor.',
    walkedToDoor: '{name} rolled {roll, number} and stopped at a door of {room}, blocking it.',
    entered: '{name} rolled {roll, number} and entered {room}.',
    stuck: '{name} rolled {roll, number} but the way was blocked.',
    passage: '{name} took the secret passage to {room}.',
    steppedAside: '{name} stepped out of the doorway into {room}.',
    suggested: '{name} suggested {trio}.',
    passed: '{count, plural, one {{names} has none of them.} other {{names} have none of them.}}',
    showed: '{count, plural, one {{names} showed a card.} other {{names} each showed a card.}}',
    nobody: 'Nobody could show a card.',
    right: '{name} accused {trio}, and was right!',
    wrong: '{name} accused {trio}, and was wrong.',
    timeout:
      '{decision, select, roll {Time ran out, so the die was rolled for {name}.} show {Time ran out, so a card was picked for {name}.} other {Time ran out on {name}’s turn.}}',
    late: 'Time had run out, so this was chosen at random.',
  },
  {
    walked: '{name} sacó un {roll, number} y avanzó por el pasillo.',
    walkedToDoor: '{name} sacó un {roll, number} y bloquea una puerta hacia {room}.',
    entered: '{name} sacó un {roll, number} y entró en {room}.',
    stuck: '{name} sacó un {roll, number}, pero el paso estaba bloqueado.',
    passage: '{name} tomó el pasadizo secreto hasta {room}.',
    steppedAside: '{name} dejó libre la puerta y entró en {room}.',
    suggested: '{name} sospechó que fue {trio}.',
    passed: '{count, plural, one {{names} no tiene ninguna.} other {{names} no tienen ninguna.}}',
    showed:
      '{count, plural, one {{names} mostró una carta.} other {{names} mostraron una carta cada uno.}}',
    nobody: 'Nadie pudo mostrar una carta.',
    right: '{name} acusó: fue {trio}. ¡Y acertó!',
    wrong: '{name} acusó: fue {trio}. Y se equivocó.',
    timeout:
      '{decision, select, roll {Se acabó el tiempo y se tiró el dado por {name}.} show {Se acabó el tiempo y se eligió una carta por {name}.} other {Se acabó el tiempo del turno de {name}.}}',
    late: 'Se había acabado el tiempo, así que se eligió al azar.',
  },
);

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
