import { currentPlace, passageFrom } from '@parlour/clue/rules';
import { useRef, type MouseEvent, type ReactNode } from 'react';
import { useText } from '@/i18n';
import { ActionButton, Button } from '@/kit';
import { useCan } from '@/room/context';
import { useCardNames } from '../cards/names';
import { useGame } from '../game';
import type { Notes } from '../notebook/notes';
import { Accusation } from './accusation';
import { PLAY } from './messages';
import { Moves, type Walking } from './moves';
import styles from './play.module.css';
import { SuggestionButtons, type Draft } from './suggestion';

interface ControlsProps {
  readonly draft: Draft;
  readonly walking: Walking;
  readonly notes: Notes;
  /** False while a phone shows the notebook or the log instead. */
  readonly atBoard: boolean;
  readonly toBoard: () => void;
}

/** What the player can do now, under the thumb. */
export function Controls({ draft, walking, notes, atBoard, toBoard }: ControlsProps): ReactNode {
  const t = useText(PLAY);
  const names = useCardNames();
  const can = useCan();
  const { table, me } = useGame();
  const passage = passageFrom(currentPlace(table));

  if (!atBoard && (can('move') || can('show') || draft.picks)) {
    return (
      <Button tone="primary" wide onClick={toBoard}>
        {t('backToBoard')}
      </Button>
    );
  }
  if (me && can('move')) return <Moves places={me.destinations} walking={walking} />;
  if (draft.picks) return <SuggestionButtons draft={draft} />;
  if (!can('accuse')) return null;

  return (
    <>
      {(can('passage') || can('suggest')) && (
        <div className={styles.buttons}>
          {can('passage') && passage && (
            <ActionButton wide action={{ type: 'passage' }} onDone={toBoard}>
              {t('passage', { room: names.the(passage) })}
            </ActionButton>
          )}
          {can('suggest') && (
            <Button
              wide
              onClick={() => {
                draft.setPicks({});
                toBoard();
              }}
            >
              {t('suggestHere')}
            </Button>
          )}
        </div>
      )}
      <div key={table.turn} className={styles.buttons}>
        <Accusation notes={notes} />
        {can('roll') && (
          <ActionButton tone="primary" wide action={{ type: 'roll' }} onDone={toBoard}>
            {t('roll')}
          </ActionButton>
        )}
        {can('end') && walking.pending && (
          <Button tone="primary" wide pending>
            {t('end')}
          </Button>
        )}
        {can('end') && !walking.pending && (
          <ActionButton tone="primary" wide action={{ type: 'end' }}>
            {t('end')}
          </ActionButton>
        )}
      </div>
    </>
  );
}

/** A handler for `onClickCapture`: the second half of a double tap must not make the next decision. */
export function useDoubleTapGuard(): (event: MouseEvent) => void {
  const { turn } = useGame().table;
  const tappedIn = useRef(turn);
  return (event) => {
    if (event.detail <= 1) tappedIn.current = turn;
    if (tappedIn.current === turn) return;
    event.preventDefault();
    event.stopPropagation();
  };
}
