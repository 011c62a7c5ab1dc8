import { ASSIST } from '@words/clue-reasons';
import type { ReactNode } from 'react';
import { Button } from '@/kit';
import { useText } from '@/kit/language';
import styles from './assist.module.css';

/** In place of the solver's answer: that it is at work, or that it failed. */
export function Unanswered({ retry }: { readonly retry: (() => void) | null }): ReactNode {
  const t = useText(ASSIST);
  return (
    <p className={styles.unanswered}>
      <span role="status" className={retry ? undefined : 'muted'}>
        {t(retry ? 'failed' : 'thinking')}
      </span>
      {retry && <Button onClick={retry}>{t('retry')}</Button>}
    </p>
  );
}
