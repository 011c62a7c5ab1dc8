import { CHANNEL_IDS, type Accounts } from '@parlour/dividend/table';
import { LEDGER, PLAY } from '@words/dividend';
import type { ReactNode } from 'react';
import { Name, useText } from '@/kit/language';
import styles from './ledger.module.css';
import { OpenSlip, SlipList } from './slip';

interface ScoreProps {
  readonly accounts: Accounts & { readonly score: number | null; readonly unfinished: boolean };
}

export function Score({ accounts }: ScoreProps): ReactNode {
  const t = useText(LEDGER);
  const { score, points, purse, ledger, unfinished } = accounts;
  return (
    <section className={styles.score}>
      <h2 className="eyebrow">{t(unfinished ? 'unfinished' : 'score')}</h2>
      <strong>{score}</strong>
      <p>{t('sum', { points, coins: purse })}</p>
      <p>
        {unfinished
          ? t('outOfComparisons')
          : t('perRound', { perRound: (score ?? 0) / ledger.length })}
      </p>
    </section>
  );
}

/** The secrets of a round that the end of the session caught before its guess. */
export function CutShort({ accounts: { cutShort } }: { readonly accounts: Accounts }): ReactNode {
  const t = useText(LEDGER);
  const play = useText(PLAY);
  if (!cutShort) return null;
  return (
    <section className="stack">
      <h2 className="eyebrow ruled">{t('cutShort')}</h2>
      <p>
        {play('targetWas')}{' '}
        <b>
          <Name>{cutShort.target}</Name>
        </b>
      </p>
      <SlipList label={play('clues')}>
        {CHANNEL_IDS.map((channel) => (
          <OpenSlip
            key={channel}
            channel={channel}
            clue={cutShort.clues[channel] ?? ''}
            look="faint"
            remark={cutShort.clues[channel] === null ? play('notSealed') : undefined}
          />
        ))}
      </SlipList>
    </section>
  );
}
