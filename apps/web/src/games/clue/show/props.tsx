import type { Trio } from '@parlour/clue/rules';
import type { CSSProperties, ReactNode } from 'react';
import { Face } from '@/table/face';
import { sizeWithin } from '../cards/breadth';
import { CardArt, CardFace } from '../cards/card';
import styles from './props.module.css';

const SPEAKER_EMS = 11;

/** Who speaks, above their cards. */
export function Speaker({
  seat,
  says,
}: {
  readonly seat: string;
  readonly says: string;
}): ReactNode {
  return (
    <p className={styles.speaker}>
      <Face seat={seat} size="1.6em" />{' '}
      <span style={{ fontSize: sizeWithin(says, SPEAKER_EMS) }}>{says}</span>
    </p>
  );
}

/** Three cards, laid on the table one after another. */
export function Laid({ cards }: { readonly cards: Trio }): ReactNode {
  return (
    <div className={styles.laid}>
      {cards.map((card, index) => (
        <div key={card} style={{ '--index': index } as CSSProperties}>
          <CardFace card={card} />
        </div>
      ))}
    </div>
  );
}

interface EnvelopeProps {
  readonly is: 'filling' | 'trembling' | 'opening' | 'shut';
  /** Without them, its cards are seen from the back. */
  readonly cards?: Trio;
}

/** Its size follows the font's. */
export function Envelope({ is, cards }: EnvelopeProps): ReactNode {
  return (
    <div className={styles.envelope} data-is={is}>
      <svg className={styles.openFlap} viewBox="0 0 180 55">
        <path d="M90 0l90 55H0z" fill="#d3b678" />
      </svg>
      {[0, 1, 2].map((index) => (
        <div key={index} className={styles.back} style={{ '--index': index } as CSSProperties}>
          {cards?.[index] && <CardArt card={cards[index]} />}
        </div>
      ))}
      <svg className={styles.pocket} viewBox="0 0 180 100">
        <path d="M0 0l90 52L180 0v96q0 4-4 4H4q-4 0-4-4z" fill="#e3ca92" />
        <path d="M1 99l72-57M179 99l-72-57" stroke="#b8975a" />
      </svg>
      <svg className={styles.flap} viewBox="0 0 180 100">
        <path d="M0 0h180L90 62z" fill="#efdcae" stroke="#b8975a" strokeLinejoin="round" />
        <circle cx="90" cy="58" r="14" fill="#8e2233" />
        <circle cx="90" cy="58" r="8" fill="none" stroke="#c9566a" strokeWidth="1.5" />
      </svg>
    </div>
  );
}
