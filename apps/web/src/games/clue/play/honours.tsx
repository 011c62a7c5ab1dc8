import type { Honour } from '@parlour/clue/review';
import type { ClueRecord, Trio } from '@parlour/clue/rules';
import type { FinishedGame } from '@parlour/protocol';
import { HONOURS } from '@words/clue-honours';
import type { ReactNode } from 'react';
import { useList, useText } from '@/kit/language';
import { useFetched } from '@/kit/use-fetched';
import { useNameOf } from '@/table';
import { api } from '@/table/api';
import { MOST_NAMED, Plaques, type Plaque } from '@/table/plaques';
import { useReasoning } from '../assist/reasoning';
import { useCardNames } from '../cards/names';
import { useRoom } from '../room';
import styles from './finale.module.css';

const records = new Map<string, ClueRecord>();

async function recordOf(review: string): Promise<ClueRecord> {
  // A review's id names one game, and this room's is a game of Clue.
  return (await api.review(review)) as FinishedGame & ClueRecord;
}

/** Null until they are worked out. The table's view does not say which cards were shown. */
export function useHonours(wanted: boolean): {
  honours: readonly Honour[] | null;
  failed: boolean;
} {
  const { value, failures } = useFetched(records, useRoom().view.room.review, recordOf);
  const { answer, retry } = useReasoning('honours', wanted ? value : null);
  return { honours: answer?.output ?? null, failed: failures > 0 || retry !== null };
}

interface HonoursProps {
  readonly honours: readonly Honour[];
  readonly large?: boolean;
}

export function Honours({ honours, large }: HonoursProps): ReactNode {
  const t = useText(HONOURS);
  const list = useList();
  const cards = useCardNames();
  const nameOf = useNameOf();

  const asked = (trio: Trio): ReactNode =>
    trio.map((card) => (
      <span key={card} className={styles.asked}>
        {cards.title(card)}{' '}
      </span>
    ));

  const tell = (honour: Honour): [moment: ReactNode, story: string] => {
    const { seats, turn } = honour;
    const count = seats.length;
    const name = count > MOST_NAMED ? t('many', { count }) : list(seats.map(nameOf));
    switch (honour.type) {
      case 'first':
        return [t('turn', { turn }), t('first.story', { names: name, count })];
      case 'closest':
        return [t('left', honour), t('closest.story', { names: name, count, turn })];
      case 'question':
      case 'ear': {
        const { type, before, after } = honour;
        const story =
          type === 'ear'
            ? t('ear.story', { name, turn, before, after, asker: nameOf(honour.asker) })
            : t('question.story', { name, turn, before, after });
        return [asked(honour.cards), story];
      }
      case 'leap':
        return [t('left', honour), t('leap.story', { name, turn })];
      case 'bluff':
        return [
          t('turn', { turn }),
          t('bluff.story', { name, trio: cards.trio(honour.cards), held: honour.held }),
        ];
    }
  };

  const plaques = honours.map((honour): Plaque => {
    const [moment, story] = tell(honour);
    return { title: t(`${honour.type}.title`), seats: honour.seats, moment, story };
  });
  return <Plaques heading={t('heading')} plaques={plaques} large={large} />;
}
