import { coinsPerPlayer, POINTS_FOR_A_RIGHT_GUESS } from '@parlour/dividend/table';
import type { CSSProperties, ReactNode } from 'react';
import type { PlayedGame } from '@/games/screens';
import { useLocale, useText } from '@/i18n';
import { LEDGER } from '../words/ledger';
import styles from './comparison.module.css';
import { summaryOf } from './past-session';

interface ComparisonProps {
  readonly games: readonly PlayedGame[];
}

export function Comparison({ games }: ComparisonProps): ReactNode {
  const t = useText(LEDGER);
  const finished = games.filter(({ game }) => summaryOf(game).perRound !== null);
  return (
    <section className="stack">
      <h2>{t('compare')}</h2>
      {finished.length === 0 && <p className="muted">{t('compareNone')}</p>}
      {[false, true].map((tough) => (
        <Chart
          key={String(tough)}
          tough={tough}
          games={finished.filter(({ game }) => summaryOf(game).tough === tough)}
        />
      ))}
    </section>
  );
}

function Chart({ tough, games }: ComparisonProps & { readonly tough: boolean }): ReactNode {
  const t = useText(LEDGER);
  const locale = useLocale();
  if (games.length === 0) return null;
  const most = POINTS_FOR_A_RIGHT_GUESS + coinsPerPlayer(tough);
  const title = t(tough ? 'tough' : 'standard');
  const day = new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'short' });
  const figure = new Intl.NumberFormat(locale, {
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  });
  return (
    <section
      className={styles.chart}
      data-tough={tough || undefined}
      style={{ '--most': most } as CSSProperties}
    >
      <h3 className="eyebrow">{title}</h3>
      <ol aria-label={title}>
        {games.map(({ code, game }) => {
          const { rounds, perRound } = summaryOf(game);
          return (
            <li key={`${code} ${game.number}`}>
              <span>
                {day.format(new Date(game.endedAt))} <small>{t('rounds', { rounds })}</small>
              </span>
              <span className={styles.track} style={{ '--value': perRound } as CSSProperties} />
              <b>{figure.format(perRound ?? 0)}</b>
            </li>
          );
        })}
      </ol>
      <div className={styles.axis} aria-hidden="true">
        {Array.from({ length: most + 1 }, (_, tick) => (
          <span key={tick}>{tick}</span>
        ))}
      </div>
    </section>
  );
}
