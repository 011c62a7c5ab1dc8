import type { ReactNode } from 'react';
import styles from './fitted.module.css';
import { Name } from './language';
import { useFitting } from './use-fitting';

/** People's text, in type small enough for its longest word to stay whole. */
export function Fitted({ children }: { readonly children: string }): ReactNode {
  const ref = useFitting<HTMLSpanElement>('width', children);
  return (
    <span ref={ref} className={styles.fitted}>
      <Name>{children}</Name>
    </span>
  );
}
