import type { LedgerRow } from '@parlour/dividend/table';
import { PLAY } from '@words/dividend';
import type { ReactNode } from 'react';
import { isolate, useText } from '@/kit/language';
import { BoardCard } from './board';
import { PassForButton } from './moving-on';
import { useCan } from './room';
import styles from './round.module.css';
import { useSession } from './session';
import { Shop } from './shop';
import { Side } from './spread';

interface LookingOnProps {
  /** Stands above the board. */
  readonly hint?: ReactNode;
  readonly hunch: string | null;
  /** Absent while the hunch cannot change. */
  readonly onPick?: (object: string) => void;
  readonly children?: ReactNode;
}

/** What the decoder sees, for someone who guesses along in private: an onlooker or a spectator. */
export function LookingOn({ hint, hunch, onPick, children }: LookingOnProps): ReactNode {
  const t = useText(PLAY);
  const can = useCan();
  return (
    <>
      <Side at="left">
        {hint}
        <BoardCard board={useSession().table.board} picked={hunch} onPick={onPick} />
        <p className={styles.hunch} role="status">
          {hunch === null
            ? onPick && t('hunch.none')
            : t('hunch.yours', { object: isolate(hunch) })}
        </p>
        {children}
      </Side>
      <Side at="right">
        <Shop />
        {can('pass') && <PassForButton />}
      </Side>
    </>
  );
}

export function HunchResult({
  hunch,
  target,
}: {
  readonly hunch: string;
  readonly target: string;
}): ReactNode {
  const t = useText(PLAY);
  return (
    <p className={styles.hunch} data-right={hunch === target || undefined} role="status">
      {hunch === target ? t('hunch.right') : t('hunch.wrong', { object: isolate(hunch) })}
    </p>
  );
}

/** How many of one viewer's own hunches have been right. Only they see it: there are no individual scores. */
export function HunchTally({
  hunchAt,
}: {
  readonly hunchAt: (row: LedgerRow) => string | null;
}): ReactNode {
  const t = useText(PLAY);
  const tried = useSession().table.ledger.filter((row) => hunchAt(row) !== null);
  const right = tried.filter((row) => hunchAt(row) === row.target).length;
  return (
    tried.length > 0 && (
      <p className={styles.hunch}>{t('hunch.tally', { right, tried: tried.length })}</p>
    )
  );
}
