import { ALLOWANCE, type Accounts, type LedgerRow } from '@parlour/dividend/table';
import { CHANNEL_WORDS, LEDGER } from '@words/dividend';
import type { ReactNode } from 'react';
import { isolate, Name, useText } from '@/kit/language';
import styles from './ledger.module.css';

/** So few rows leave a TV room for larger type. */
const SHORT_LEDGER = 5;

export function passerOf(accounts: Accounts, row: LedgerRow): 'decoder' | 'host' | 'clock' {
  return accounts.passes.find(({ round }) => round === row.round)?.by ?? 'decoder';
}

interface LedgerProps {
  readonly accounts: Accounts;
  readonly nameOf: (seat: string) => string;
  /** For a TV, which cannot scroll: only so many of the latest rows. */
  readonly latest?: number;
  /** Where there is room, each row takes one line. */
  readonly wide?: boolean;
}

export function Ledger({ accounts, nameOf, latest = Infinity, wide }: LedgerProps): ReactNode {
  const t = useText(LEDGER);
  const channels = useText(CHANNEL_WORDS);
  const { ledger, startingCoins, droppedCoins } = accounts;
  const outcome = (row: LedgerRow): string => {
    if (row.guess === null) return t(`passedBy.${passerOf(accounts, row)}`);
    return row.points > 0 ? t('right') : t('said', { guess: isolate(row.guess) });
  };

  return (
    <section
      className={`paper ${styles.ledger}`}
      data-wide={wide || undefined}
      data-short={ledger.length <= SHORT_LEDGER || undefined}
    >
      <header>
        <h2>{t('ledger')}</h2>
        <p>{t('starting', { coins: startingCoins + droppedCoins })}</p>
      </header>
      {ledger.length > 0 && (
        <table aria-label={t('ledger')}>
          <thead>
            <tr>
              <th scope="col">{t('decoder')}</th>
              <th scope="col">{t('target')}</th>
              <th scope="col">{t('bought')}</th>
              <th scope="col" aria-label={t('points')}>
                {t('pointsShort')}
              </th>
              <th scope="col">{t('purse')}</th>
            </tr>
          </thead>
          <tbody>
            {ledger.slice(-latest).map((row) => (
              <tr key={row.round}>
                <th scope="row">
                  <span>
                    {row.round}. {nameOf(row.decoder)}
                  </span>{' '}
                  <small>{channels('board', { id: row.board })}</small>
                </th>
                <td>
                  <span>
                    <Name>{row.target}</Name>
                  </span>{' '}
                  <small data-right={row.points > 0}>{outcome(row)}</small>
                </td>
                <td>
                  <Purchases row={row} />{' '}
                  <small>{t('spentOf', { spent: row.spent, most: ALLOWANCE })}</small>
                </td>
                <td>{row.points}</td>
                <td>{row.coinsLeft}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {droppedCoins > 0 && <p>{t('dropped', { coins: droppedCoins })}</p>}
    </section>
  );
}

function Purchases({ row }: { readonly row: LedgerRow }): ReactNode {
  const t = useText(LEDGER);
  const channels = useText(CHANNEL_WORDS);
  if (row.purchases.length === 0) return <span>{t('nothing')}</span>;
  return (
    <span className={styles.purchases}>
      {row.purchases.map((channel) =>
        row.refunded.includes(channel) ? (
          <span key={channel} title={t('refunded')}>
            <s>{channels(`name.${channel}`)}</s>
            <span className="sr-only"> ({t('refunded')})</span>{' '}
          </span>
        ) : (
          <b key={channel}>{channels(`name.${channel}`)} </b>
        ),
      )}
    </span>
  );
}
