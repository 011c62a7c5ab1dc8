import { SUSPECTS, WEAPONS, type Suspect, type Weapon } from '@parlour/clue/rules';
import { PLAY } from '@words/clue';
import type { ReactNode } from 'react';
import { Button } from '@/kit';
import { useText } from '@/kit/language';
import { useTheme } from '../cards/theme';
import { useGame } from '../game';
import type { Notes } from '../notebook/notes';
import { ActionButton, useCan } from '../room';
import { Chooser, NotesSwitch } from './chooser';
import { usePicks } from './keeping';
import styles from './play.module.css';

interface Picks {
  readonly suspect?: Suspect;
  readonly weapon?: Weapon;
}

/** A suggestion in the making. It outlasts a look at the notebook and a reload, but not the decision. */
export interface Draft {
  /** Null unless the player is choosing. */
  readonly picks: Picks | null;
  readonly setPicks: (picks: Picks | null) => void;
}

export function useDraft(): Draft {
  const { phase } = useGame().table;
  const can = useCan();
  const [made, setPicks] = usePicks<Picks>('suggestion');
  const picks = made ?? (phase === 'suggest' ? {} : null);
  return {
    picks: can('suggest') ? picks : null,
    setPicks,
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
  const { theme } = useTheme();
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
        label={t('what', { theme })}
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
  const { theme } = useTheme();
  const optional = useGame().table.phase === 'start';
  const { suspect, weapon } = picks ?? {};
  return (
    <div className={styles.buttons}>
      {optional && <Button onClick={() => setPicks(null)}>{t('back')}</Button>}
      <NotesSwitch />
      <ActionButton
        tone="primary"
        wide
        action={suspect && weapon ? { type: 'suggest', suspect, weapon } : null}
        why={!(suspect && weapon) && t('pickTwo', { theme })}
      >
        {t('suggest')}
      </ActionButton>
    </div>
  );
}
