import {
  coinsPerPlayer,
  MODES,
  POINTS_FOR_A_RIGHT_GUESS,
  type DividendShape,
  type Mode,
} from '@parlour/dividend/table';
import { LEDGER } from '@words/dividend';
import type { CSSProperties, ReactNode } from 'react';
import { useRegionalLocale, useText } from '@/kit/language';
import type { PlayedGame } from '@/table/screens';
import styles from './comparison.module.css';

interface ComparisonProps {
  readonly games: readonly PlayedGame<DividendShape>[];
}

export function Comparison({ games }: ComparisonProps): ReactNode {
  const t = useText(LEDGER);
  const finished = games.filter(({ game }) => game.perRound !== null);
  return (
    <section className="stack">
      <h2>{t('compare')}</h2>
      {finished.length === 0 && <p className="muted">{t('compareNone')}</p>}
      {MODES.flatMap((mode) =>
        [false, true].map((tough) => (
          <Chart
            key={`${mode} ${tough}`}
            mode={mode}
            tough={tough}
            severalRooms={new Set(games.map(({ code }) => code)).size > 1}
            games={finished.filter(
              ({ game }) => game.settings.mode === mode && game.tough === tough,
            )}
          />
        )),
      )}
    </section>
  );
}

interface ChartProps extends ComparisonProps {
  readonly mode: Mode;
  readonly tough: boolean;
  readonly severalRooms: boolean;
}

function Chart({ mode, tough, games, severalRooms }: ChartProps): ReactNode {
  const t = useText(LEDGER);
  const locale = useRegionalLocale();
  if (games.length === 0) return null;
  const most = POINTS_FOR_A_RIGHT_GUESS + coinsPerPlayer(tough);
  const purse = t(tough ? 'tough' : 'standard');
  const title = mode === 'futures' ? `${t('futures')} · ${purse}` : purse;
  const when = new Intl.DateTimeFormat(locale, {
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });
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
          const { rounds, perRound } = game;
          return (
            <li key={`${code} ${game.number}`}>
              <span className={styles.label}>
                {severalRooms && `${code} · `}
                {t('game', { number: game.number })}{' '}
                <small>
                  {when.format(new Date(game.endedAt))} · {t('rounds', { rounds })}
                </small>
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
