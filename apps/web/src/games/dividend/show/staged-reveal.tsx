import { CHANNEL_IDS, passerOf } from '@parlour/dividend/table';
import { BREATH, PLAY } from '@words/dividend';
import { SHOW } from '@words/dividend-show';
import type { ReactNode } from 'react';
import { useAnnounce } from '@/kit';
import { Fitted } from '@/kit/fitted';
import { useText } from '@/kit/language';
import { useFitting } from '@/kit/use-fitting';
import { useNameOf } from '@/table';
import { Face } from '@/table/face';
import { useStage } from '@/table/show/stage';
import { Coins } from '../coins';
import { RevealedSlips, useVerdict } from '../reveal';
import { useSession } from '../session';
import { useClaim } from './breath';
import type { RevealScene, Scene } from './script';
import styles from './staged-reveal.module.css';

/** The reveal on a TV. At rest it is the scene's last beat, so nothing jumps when the scene ends. */
export function StagedReveal(): ReactNode {
  const nameOf = useNameOf();
  const { table } = useSession();
  const { scene } = useStage<Scene>();
  const playing = scene?.name === 'reveal' ? scene : null;
  const untold = playing?.untold ?? [];
  // A challenge may correct the row while the scene runs.
  const row = untold.includes('target') ? playing?.row : table.ledger.at(-1);
  if (!row) return null;
  return (
    <>
      <Verdict row={row} passer={playing?.passer ?? passerOf(table, row.round)} untold={untold} />
      <RevealedSlips
        row={row}
        nameOf={nameOf}
        large
        rulings={table.rulings}
        folded={CHANNEL_IDS.filter((channel) => untold.includes(channel))}
      />
    </>
  );
}

function Verdict({ row, passer, untold }: Omit<RevealScene, 'name'>): ReactNode {
  const [t, play, breath] = [useText(SHOW), useText(PLAY), useText(BREATH)];
  const { verdict, story, spoken } = useVerdict(row, passer, false);
  const claim = useClaim({ row, passer });
  const { scene } = useStage<Scene>();
  const held = untold.includes('target');
  useAnnounce(held ? claim : spoken);
  const card = useFitting<HTMLElement>('height', held ? claim : story);
  return (
    <section
      ref={card}
      className={`paper ${styles.verdict}`}
      data-outcome={held ? 'held' : row.points > 0 ? 'right' : 'wrong'}
      data-scene={scene?.name}
    >
      <h2 key={String(held)}>{held ? breath('target') : verdict}</h2>
      <div className={styles.claim}>
        <Face seat={row.decoder} size="3em" />
        <p>
          <Fitted>{held ? claim : story}</Fitted>
        </p>
      </div>
      {held ? (
        <div className={styles.back} aria-hidden="true">
          <b>?</b>
        </div>
      ) : (
        <p className={styles.target}>
          <span className="eyebrow">{play('targetWas')}</span>{' '}
          <strong data-long={/.{21}|\S{13}/.test(row.target) || undefined}>
            <Fitted>{row.target}</Fitted>
          </strong>
        </p>
      )}
      <p className={styles.tally}>
        {!untold.includes('points') && (
          <>
            <span>
              {row.spent > 0 && <Coins count={row.spent} of={row.spent} />}
              {t('spent', { coins: row.spent })}
            </span>{' '}
            <span className={styles.won}>{t('won', { points: row.points })}</span>
          </>
        )}
      </p>
    </section>
  );
}
