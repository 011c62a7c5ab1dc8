import type { OwnTheme } from '@parlour/clue/rules';
import type { ReactNode } from 'react';
import { CardFace } from '../../cards/card';
import { KINDS } from '../../cards/names';
import { Question } from '../../cards/question';
import { Themed } from '../../cards/theme';
import styles from './theme.module.css';

/** A theme's question, and its 21 cards laid out. */
export function Preview({ theme }: { readonly theme: OwnTheme }): ReactNode {
  return (
    <Themed theme={{ theme: 'own', ...theme }}>
      <Question />
      {KINDS.map(({ kind, cards }) => (
        <ul key={kind} className={styles.cards}>
          {cards.map((card) => (
            <li key={card}>
              <CardFace card={card} />
            </li>
          ))}
        </ul>
      ))}
    </Themed>
  );
}
