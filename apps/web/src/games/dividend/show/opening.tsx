import { PLAY } from '@words/dividend';
import { SHOW } from '@words/dividend-show';
import type { ReactNode } from 'react';
import { useText } from '@/kit/language';
import { useNameOf } from '@/table';
import { Face } from '@/table/face';
import { Curtain } from '@/table/show/curtain';
import { useStage } from '@/table/show/stage';
import { useRoom } from '../room';
import { useSession } from '../session';
import styles from './opening.module.css';
import type { Scene } from './script';

/** A card that names the round and its decoder, and rises from the board. */
export function Opening(): ReactNode {
  const [t, play] = [useText(SHOW), useText(PLAY)];
  const nameOf = useNameOf();
  const { seats } = useRoom().view.room;
  const { round, rounds, decoder, writing } = useSession().table;
  const { scene } = useStage<Scene>();
  if (scene?.name !== 'opening') return null;
  return (
    <Curtain scene={scene} className={styles.opening}>
      {writing ? (
        <>
          <p className={styles.faces}>
            {seats.map(({ id }) => (
              <Face key={id} seat={id} size="4.8rem" />
            ))}
          </p>
          <p className={styles.title}>{t('everyoneWrites')}</p>
          <p className={styles.note}>{t('everyoneWritesNote')}</p>
        </>
      ) : (
        <>
          <p className={styles.note}>{play('round', { round, rounds })}</p>
          <p className={styles.faces}>
            <Face seat={decoder} size="11rem" />
          </p>
          <p className={styles.title}>{t('decodes', { name: nameOf(decoder) })}</p>
        </>
      )}
    </Curtain>
  );
}
