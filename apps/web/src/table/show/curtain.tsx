import type { ReactNode } from 'react';
import styles from './curtain.module.css';

interface CurtainProps {
  readonly scene: { readonly name: string; readonly leaving?: boolean };
  /** Its place and its colour. */
  readonly className: string;
  readonly children: ReactNode;
}

/** A scene in front of the table, from which it rises. A screen reader has the table itself. */
export function Curtain({ scene, className, children }: CurtainProps): ReactNode {
  return (
    <div
      className={`${styles.curtain} ${className}`}
      data-scene={scene.name}
      data-leaving={scene.leaving}
      aria-hidden="true"
    >
      {children}
    </div>
  );
}
