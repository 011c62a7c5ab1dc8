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
import { useSentences, whoIs } from './sentences';

/** More than any classic verdict takes. A longer one shrinks, so that a TV need not scroll. */
const VERDICT_EMS = 42;

/** The same for the last suggestion and accusation together. */
const DEEDS_EMS = 120;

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
      {winner !== null && <LastDeeds reader={reader} />}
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

/** The end comes in the same instant as the last accusation, and a bot's soon after its suggestion. */
function LastDeeds({ reader }: { readonly reader: string | null }): ReactNode {
  const t = useText(PLAY);
  const { log, players } = useGame().table;
  const { deed, answers } = useSentences(useNameOf(), players.length, reader);
  const suggestion = log.findLast((entry) => entry.type === 'suggestion');
  const accusation = log.findLast((entry) => entry.type === 'accusation');
  const asked = suggestion ? `${deed(suggestion)} ${answers(suggestion)}` : '';
  const accused = accusation ? deed(accusation) : '';
  return (
    <section className={`paper ${styles.deeds}`} aria-label={t('lastDeeds')}>
      <p style={{ fontSize: sizeWithin(asked + accused, DEEDS_EMS) }}>
        {asked} <strong>{accused}</strong>
      </p>
    </section>
  );
}
