import { PLAY } from '@words/clue';
import type { ReactNode } from 'react';
import { useText } from '@/kit/language';
import styles from './play.module.css';

/** The pips of each face, on a grid of nine numbered row by row. */
const FACES = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** It tumbles when it appears. Its size follows the font's. */
export function Die({ roll }: { readonly roll: number }): ReactNode {
  const t = useText(PLAY);
  return (
    <svg className={styles.die} viewBox="0 0 40 42" role="img" aria-label={t('die', { roll })}>
      <rect x="1" y="3" width="38" height="38" rx="8" fill="#a8966b" />
      <rect
        x="1"
        y="1"
        width="38"
        height="38"
        rx="8"
        fill="#fffaec"
        stroke="#765718"
        strokeWidth="0.8"
      />
      {FACES[roll - 1]?.map((pip) => (
        <circle
          key={pip}
          cx={10.5 + (pip % 3) * 9.5}
          cy={10.5 + Math.floor(pip / 3) * 9.5}
          r={roll === 1 ? 5 : 3.5}
          fill={roll === 1 ? '#8e2233' : '#241d14'}
        />
      ))}
    </svg>
  );
}
