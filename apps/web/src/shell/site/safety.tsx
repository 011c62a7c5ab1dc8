import { SITE } from '@words/shell';
import { Component, Suspense, type ReactNode } from 'react';
import { Button } from '@/kit';
import { useText } from '@/kit/language';
import styles from './site.module.css';
import { Loading } from './splash';

interface SafetyProps {
  readonly fallback?: ReactNode;
  readonly children: ReactNode;
}

/** Waits for code that is still loading, and keeps a screen that fails from taking the page with it. */
export class Safety extends Component<SafetyProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(error: Error): void {
    console.error(`A screen failed: ${error.stack}`);
  }

  override render(): ReactNode {
    const { fallback = <Loading />, children } = this.props;
    return this.state.failed ? <Failed /> : <Suspense fallback={fallback}>{children}</Suspense>;
  }
}

export function Failed(): ReactNode {
  const t = useText(SITE);
  return (
    <div className={`paper framed stack ${styles.card}`} role="alert">
      <p>{t('failed')}</p>
      <Button tone="primary" onClick={() => location.reload()}>
        {t('reload')}
      </Button>
    </div>
  );
}
