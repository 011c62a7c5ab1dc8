import { afterTurnOf } from '@parlour/clue/rules';
import { PLAY } from '@words/clue';
import { useState, type ReactNode } from 'react';
import { Button, Sheet } from '@/kit';
import { useText } from '@/kit/language';
import { useGame } from '../game';
import { Log } from './log';
import styles from './play.module.css';

/** At the start of a player's turn: all that the others did since their last. */
export function CatchingUp(): ReactNode {
  const t = useText(PLAY);
  const { table, me } = useGame();
  const [open, setOpen] = useState(false);
  if (!me) return null;
  const missed = table.log.slice(afterTurnOf(table.log, me.seat));
  // The news line tells of one.
  if (missed.length < 2) return null;

  const first = missed.length === table.log.length;
  const title = t(first ? 'sinceDeal' : 'sinceTurn');
  const count = missed.filter(({ type }) => type === 'suggestion').length;
  return (
    <>
      <Button tone="quiet" wide className={styles.since} onClick={() => setOpen(true)}>
        {t('missed', { since: title, count })}
      </Button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <Log latest={missed.length} secrets={me} />
        </Sheet>
      )}
    </>
  );
}
