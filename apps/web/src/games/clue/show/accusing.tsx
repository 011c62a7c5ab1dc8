import { BREATH } from '@words/clue';
import { SHOW } from '@words/clue-show';
import type { ReactNode } from 'react';
import { useText } from '@/kit/language';
import { useNameOf } from '@/table';
import { Curtain } from '@/table/show/curtain';
import { useGame } from '../game';
import { Envelope, Laid, Speaker } from './props';
import styles from './scenes.module.css';
import type { AccusationScene } from './script';

/** An accusation takes the whole table. The envelope opens only for a right one. */
export function Accusing({ scene }: { readonly scene: AccusationScene }): ReactNode {
  const [t, breath] = [useText(SHOW), useText(BREATH)];
  const { entry, answered } = scene;
  const name = useNameOf()(entry.by);
  const over = useGame().table.phase === 'over';
  const outcome = entry.correct ? 'right' : 'wrong';
  return (
    <Curtain scene={scene} className={styles.whole}>
      <div>
        <div className={styles.headline}>
          <Speaker seat={entry.by} says={t('accuses', { name })} />
        </div>
        <Laid cards={entry.cards} />
      </div>
      <div>
        {answered && entry.correct ? (
          <Envelope is="opening" cards={entry.cards} />
        ) : (
          <Envelope is={answered ? 'shut' : 'trembling'} />
        )}
        {answered ? (
          <div key="verdict" className={styles.verdict} data-outcome={outcome}>
            <strong>{t(outcome)}</strong>
            <p>{t(entry.correct ? 'solved' : over ? 'lastOut' : 'out', { name })}</p>
          </div>
        ) : (
          <div className={styles.verdict}>
            <em>{breath('envelope')}</em>
          </div>
        )}
      </div>
    </Curtain>
  );
}
