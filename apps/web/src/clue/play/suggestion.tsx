import { SUSPECTS, WEAPONS, type Suspect, type Weapon } from '@parlour/clue/rules';
import { useState, type ReactNode } from 'react';
import { useText } from '@/i18n';
import { ActionButton, Button } from '@/kit';
import { useCan } from '@/room/context';
import { useGame } from '../game';
import type { Notes } from '../notebook/notes';
import { Chooser, NotesSwitch } from './chooser';
import { PLAY } from './messages';
import styles from './play.module.css';

interface Picks {
  readonly suspect?: Suspect;
  readonly weapon?: Weapon;
}

/** A suggestion in the making. It outlasts a look at the notebook, but not the decision. */
export interface Draft {
  /** Null unless the player is choosing. */
  readonly picks: Picks | null;
  readonly setPicks: (picks: Picks | null) => void;
}

export function useDraft(): Draft {
  const { turn, phase } = useGame().table;
  const can = useCan();
  const [made, setMade] = useState<{ turn: number; picks: Picks | null } | null>(null);
  const picks = (made?.turn === turn ? made.picks : null) ?? (phase === 'suggest' ? {} : null);
  return {
    picks: can('suggest') ? picks : null,
    setPicks: (next) => setMade({ turn, picks: next }),
  };
}

export function SuggestionCards({
  draft: { picks, setPicks },
  notes,
}: {
  readonly draft: Draft;
  readonly notes: Notes;
}): ReactNode {
  const t = useText(PLAY);
  return (
    <>
      <Chooser
        label={t('who')}
        cards={SUSPECTS}
        value={picks?.suspect}
        onChange={(suspect) => setPicks({ ...picks, suspect })}
        notes={notes}
      />
      <Chooser
        label={t('what')}
        cards={WEAPONS}
        value={picks?.weapon}
        onChange={(weapon) => setPicks({ ...picks, weapon })}
        notes={notes}
      />
    </>
  );
}

export function SuggestionButtons({
  draft: { picks, setPicks },
}: {
  readonly draft: Draft;
}): ReactNode {
  const t = useText(PLAY);
  const can = useCan();
  return (
    <div className={styles.buttons}>
      {can('roll') && <Button onClick={() => setPicks(null)}>{t('back')}</Button>}
      <NotesSwitch />
      <ActionButton
        tone="primary"
        wide
        action={{ type: 'suggest', ...picks }}
        why={!(picks?.suspect && picks.weapon) && t('pickTwo')}
      >
        {t('suggest')}
      </ActionButton>
    </div>
  );
}
