import type { Episode } from '@parlour/clue/deduction';
import type { Trio } from '@parlour/clue/rules';
import { ASSIST } from '@words/clue-reasons';
import type { ReactNode } from 'react';
import { useText } from '@/kit/language';
import { useCardNames } from '../cards/names';
import styles from './assist.module.css';
import { subjectOf, useWording, type Knowledge } from './sentences';

interface QuoteProps {
  readonly knowledge: Knowledge;
  readonly entry: number;
  readonly episode: Episode;
}

/** A suggestion with its answers, or a wrong accusation, quoted from the game. */
export function Quote({ knowledge, entry, episode }: QuoteProps): ReactNode {
  const t = useText(ASSIST);
  const names = useCardNames();
  const wording = useWording(knowledge);
  const { voice, onVisit } = knowledge;
  const { suggestion, by, cards, seen } = episode;
  return (
    <blockquote className={styles.quote}>
      {suggestion !== null && (
        <>
          <p className="eyebrow">{t('suggestion', { number: suggestion })}</p>
          <p>{t('suggested', { ...subjectOf(by, voice), cards: names.trio(cards as Trio) })}</p>
        </>
      )}
      <p>{seen.map(wording.sentence).join(' ')}</p>
      {onVisit && (
        <button type="button" className={styles.link} onClick={() => onVisit(entry)}>
          {t('visit')}
        </button>
      )}
    </blockquote>
  );
}
