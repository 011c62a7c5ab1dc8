import { PLAY } from '@words/clue';
import type { ReactNode } from 'react';
import { useText } from '@/kit/language';
import { useNameOf } from '@/table';
import { sizeWithin } from '../cards/breadth';
import { CardRow } from '../cards/card';
import { useCardNames } from '../cards/names';
import { Question } from '../cards/question';
import { Token } from '../cards/token';
import { useGame } from '../game';
import styles from './finale.module.css';
import { whoIs } from './sentences';

/** More than any classic verdict takes. A longer one shrinks, so that a TV need not scroll. */
const VERDICT_EMS = 42;

/** The envelope opens, and every hand is laid on the table. */
export function Finale({ large = false }: { readonly large?: boolean }): ReactNode {
  const t = useText(PLAY);
  const names = useCardNames();
  const nameOf = useNameOf();
  const { table, me } = useGame();
  const { players, log, winner, solution, hands } = table;
  if (!solution || !hands) return null;

  const reader = large ? null : (me?.seat ?? null);
  const verdict = t('itWas', { trio: names.trio(solution) });
  const solved = log.some((entry) => entry.type === 'accusation' && entry.correct);
  return (
    <div className={styles.finale} data-large={large || undefined}>
      <section className={styles.solution}>
        <div className={styles.envelope} aria-hidden="true">
          <div className={styles.flap} />
          <div className={styles.cards}>
            <CardRow cards={solution} />
          </div>
          <div className={styles.pocket} />
        </div>
        <Question />
        <h2>
          <span style={{ fontSize: sizeWithin(verdict, VERDICT_EMS) }}>{verdict}</span>
        </h2>
        {winner !== null && (
          <p>
            {t(solved ? 'solved' : 'lastStanding', {
              name: nameOf(winner),
              who: whoIs(winner, reader),
            })}
          </p>
        )}
      </section>
      <section className={styles.hands}>
        <h2 className="eyebrow ruled">{t('hands')}</h2>
        <ul data-players={players.length}>
          {players.map(({ seat, suspect }) => (
            <li key={seat}>
              <h3>
                <Token suspect={suspect} /> <span>{seat === reader ? t('you') : nameOf(seat)}</span>
              </h3>
              <CardRow cards={hands[seat] ?? []} />
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
