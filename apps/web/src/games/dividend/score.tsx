import { CHANNEL_IDS, type Accounts, type Ledger } from '@parlour/dividend/table';
import { LEDGER, PLAY } from '@words/dividend';
import type { ReactNode } from 'react';
import { Name, useText } from '@/kit/language';
import styles from './ledger.module.css';
import { OpenSlip, SlipList } from './slip';

export function Score({ ledger }: { readonly ledger: Ledger }): ReactNode {
  const t = useText(LEDGER);
  const { score, points, coinsLeft, unfinished, perRound } = ledger;
  return (
    <section className={styles.score}>
      <h2 className="eyebrow">{t(unfinished ? 'unfinished' : 'score')}</h2>
      <strong>{score}</strong>
      <p>{t('sum', { points, coins: coinsLeft })}</p>
      {unfinished && <p>{t('outOfComparisons')}</p>}
      {perRound !== null && <p>{t('perRound', { perRound })}</p>}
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
