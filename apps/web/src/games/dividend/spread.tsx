import type { ReactNode } from 'react';
import { ActionBar } from '@/kit';
import styles from './spread.module.css';

interface Holder {
  readonly children: ReactNode;
}

/** A round on a phone: one column, or two when it is held sideways. The purse comes first. */
export function Spread({ children }: Holder): ReactNode {
  return <div className={styles.spread}>{children}</div>;
}

/** Where its children stand in two columns. The corner is beneath the left one. */
export function Side({
  at,
  children,
}: Holder & { readonly at: 'left' | 'right' | 'corner' | 'below' }): ReactNode {
  return <div className={styles[at]}>{children}</div>;
}

export function RoundBar({ children }: Holder): ReactNode {
  return <ActionBar className={styles.bar}>{children}</ActionBar>;
}
