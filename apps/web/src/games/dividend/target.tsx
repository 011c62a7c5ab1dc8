import { DESK } from '@words/dividend';
import { useState, type ReactNode } from 'react';
import { FaceDown } from '@/kit';
import { Fitted } from '@/kit/fitted';
import { useText } from '@/kit/language';
import { BoardCard } from './board';
import styles from './desk.module.css';
import { useSession } from './session';

interface TargetCardProps {
  readonly target: string;
  readonly up: boolean;
  readonly onTurn: (up: boolean) => void;
  /** Shown with it, and hidden with it. */
  readonly children?: ReactNode;
}

export function TargetCard({ target, up, onTurn, children }: TargetCardProps): ReactNode {
  const t = useText(DESK);
  return (
    <FaceDown show={t('showTarget')} hide={t('hideTarget')} up={up} onTurn={onTurn}>
      <p className={`paper ${styles.target}`}>
        <span className="eyebrow">{t('target')}</span> <Fitted>{target}</Fitted>
        {children}
      </p>
    </FaceDown>
  );
}

export function BoardAndTarget({
  target,
  children,
}: Pick<TargetCardProps, 'target' | 'children'>): ReactNode {
  const { board } = useSession().table;
  const [up, setUp] = useState(false);
  return (
    <>
      <BoardCard board={board} size="small" target={up ? target : null} />
      <TargetCard target={target} up={up} onTurn={setUp}>
        {children}
      </TargetCard>
    </>
  );
}
