import { currentPlace, passageFrom, type Place } from '@parlour/clue/rules';
import { PLAY } from '@words/clue';
import { useRef, type MouseEvent, type ReactNode } from 'react';
import { Button } from '@/kit';
import { useText } from '@/kit/language';
import { useLasted } from '@/kit/use-lasted';
import { useCardNames } from '../cards/names';
import { useGame } from '../game';
import type { Notes } from '../notebook/notes';
import { ActionButton, useCan } from '../room';
import { Accusation } from './accusation';
import { CatchingUp } from './catching-up';
import { fillsGrid, Moves, RoomMoves } from './moves';
import styles from './play.module.css';
import { SuggestionButtons, type Draft } from './suggestion';
import type { Walking } from './walking';

const SETTLING_MILLIS = 1000;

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
  const { table, settings, me } = useGame();
  const passage = passageFrom(currentPlace(table));

  // An answer that comes at once puts End turn under the finger that has just tapped Suggest.
  const settled = useLasted(table.turn, SETTLING_MILLIS) || settings.showing !== 'auto';
  const ending = walking.pending || !settled;
  const rolled = can('move') && table.phase === 'move';
  const heading = can('roll') && walking.heading;

  const backToBoard = (
    <Button tone="primary" wide onClick={toBoard}>
      {t('backToBoard')}
    </Button>
  );

  if (!atBoard && (rolled || can('show') || draft.picks)) return backToBoard;
  if (walking.goingOn && walking.heading) {
    return (
      <Button tone="primary" wide pending>
        {t('goingOn', { roll: table.roll ?? 0, room: names.the(walking.heading) })}
      </Button>
    );
  }
  if (me && rolled) return <Moves places={me.destinations} walking={walking} />;
  if (draft.picks) return <SuggestionButtons draft={draft} />;
  if (!can('accuse')) return null;

  const suggestHere = can('suggest') && (
    <Button
      wide
      onClick={() => {
        draft.setPicks({});
        toBoard();
      }}
    >
      {t('suggestHere')}
    </Button>
  );

  if (me && can('move')) {
    const enter = (room: Place): void => {
      walking.walk(room);
      toBoard();
    };
    // So many buttons would hide the notebook, and leave room for nothing beneath the news.
    if (fillsGrid(me.destinations)) {
      return (
        <>
          {atBoard && <RoomMoves places={me.destinations} walking={walking} onPick={enter} />}
          <div className={styles.buttons}>
            <Accusation notes={notes} />
            {atBoard ? <CatchingUp /> : backToBoard}
          </div>
          {suggestHere}
        </>
      );
    }
    return (
      <RoomMoves key={table.turn} places={me.destinations} walking={walking} onPick={enter}>
        {suggestHere}
        <Accusation notes={notes} />
      </RoomMoves>
    );
  }
  return (
    <>
      {heading && (
        <Button
          tone="primary"
          wide
          pending={walking.pending}
          refusal={walking.refusal}
          onClick={() => {
            walking.rollOn();
            toBoard();
          }}
        >
          {t('rollOn', { room: names.the(heading) })}
        </Button>
      )}
      {(can('passage') || can('suggest')) && (
        <div className={styles.buttons}>
          {can('passage') && passage && (
            <ActionButton wide action={{ type: 'passage' }} onDone={toBoard}>
              {t('passage', { room: names.the(passage) })}
            </ActionButton>
          )}
          {suggestHere}
        </div>
      )}
      <div key={table.turn} className={styles.buttons}>
        <Accusation notes={notes} />
        {can('roll') && (
          <ActionButton
            tone={heading ? undefined : 'primary'}
            wide
            action={{ type: 'roll' }}
            onDone={toBoard}
          >
            {t('roll')}
          </ActionButton>
        )}
        {can('end') && ending && (
          <Button tone="primary" wide pending>
            {t('end')}
          </Button>
        )}
        {can('end') && !ending && (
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
