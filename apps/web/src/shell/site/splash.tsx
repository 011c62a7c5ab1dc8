import { SITE } from '@words/shell';
import { SLOW } from '@words/slow';
import type { ReactNode } from 'react';
import { useText } from '@/kit/language';
import { useLanguageChoice } from '@/kit/language/language';
import { useLasted } from '@/kit/use-lasted';
import styles from './site.module.css';

const SLOW_MILLIS = 10_000;
const RAYS = [-75, -60, -45, -30, -15, 0, 15, 30, 45, 60, 75];

/** The name under a fanlight. */
export function Wordmark(): ReactNode {
  return (
    <span className={styles.wordmark} translate="no">
      <svg viewBox="0 0 200 30" aria-hidden="true">
        <path d="M0 28h200M16 24h56M128 24h56M72 28a28 27 0 0 1 56 0M92 28a8 8 0 0 1 16 0" />
        {RAYS.map((angle) => (
          <path key={angle} d="M100 17V4" transform={`rotate(${angle} 100 28)`} />
        ))}
      </svg>
      Parlour
    </span>
  );
}

export function Splash(): ReactNode {
  const slow = useLasted('splash', SLOW_MILLIS);
  const [language] = useLanguageChoice();
  return (
    <div className={styles.splash}>
      <Wordmark />
      {/* Its words are in the script, since it may be the others that do not come. */}
      {slow && language && <p lang={language}>{SLOW[language]}</p>}
    </div>
  );
}

export function Loading(): ReactNode {
  return <p className={styles.loading}>{useText(SITE)('loading')}</p>;
}
