import { currentPlace, suspectOf } from '@parlour/clue/rules';
import { PLAY } from '@words/clue';
import { useMemo, type ReactNode } from 'react';
import { FaceDown, Hint } from '@/kit';
import { useText } from '@/kit/language';
import { useNameOf } from '@/table';
import { Zoom } from '../board/zoom';
import { CardRow } from '../cards/card';
import { Question } from '../cards/question';
import { useGame } from '../game';
import type { Notes } from '../notebook/notes';
import { useCan } from '../room';
import { CatchingUp } from './catching-up';
import { Die } from './die';
import { LiveBoard, NOWHERE } from './live-board';
import { latestDeed } from './log';
import { fillsGrid } from './moves';
import styles from './play.module.css';
import { Roster } from './roster';
import { useSentences } from './sentences';
import { SeenCards, ShowCard, ShownForYou } from './showing';
import { SuggestionCards, type Draft } from './suggestion';
import type { Walking } from './walking';

interface StageProps {
  readonly draft: Draft;
  readonly walking: Walking;
  readonly notes: Notes;
}

/** The board, and beneath it the decision at hand or else the news and the player's cards. */
export function Stage({ draft, walking, notes }: StageProps): ReactNode {
  const t = useText(PLAY);
  const can = useCan();
  const { table, me } = useGame();
  const here = currentPlace(table);
  const lit = me && can('move') && !draft.picks ? me.destinations : NOWHERE;
  const inRoom = draft.picks !== null || can('show');
  const deciding = inRoom || (lit.length > 0 && table.phase === 'move');
  const crowded = !deciding && fillsGrid(lit);
  const framed = useMemo(() => (deciding ? [here, ...lit] : NOWHERE), [deciding, here, lit]);

  return (
    <>
      {/* The rooms to choose from take the roster's place, and the news says who answered. */}
      {!deciding && lit.length === 0 && <Roster />}
      {me?.solution && (
        <FaceDown className={styles.out} show={t('youAreOut')} hide={t('hideEnvelope')}>
          <CardRow cards={me.solution} />
        </FaceDown>
      )}
      <div className={styles.window} data-crowded={crowded || undefined}>
        <Zoom framed={framed} home={me ? table.tokens[suspectOf(table.players, me.seat)] : here}>
          <LiveBoard lit={lit} onPick={walking.walk} />
        </Zoom>
      </div>
      <div
        className={styles.decision}
        tabIndex={-1}
        data-decision={inRoom || undefined}
        hidden={!inRoom}
      >
        {draft.picks && <SuggestionCards draft={draft} notes={notes} />}
        {can('show') && <ShowCard />}
      </div>
      {!deciding && (
        <>
          {table.log.length === 0 && <Question />}
          {/* The rooms leave the tip no space, and whoever moves first needs it most. */}
          {crowded && table.log.length === 0 ? (
            <p className={styles.news}>{t('firstTime')}</p>
          ) : (
            <News withAnswers={lit.length > 0} />
          )}
          {table.phase === 'start' && table.current === me?.seat && !crowded && <CatchingUp />}
          <SeenCards />
          <ShownForYou />
          {me && (
            <FaceDown
              className={styles.hand}
              show={t('hand', { count: me.hand.length })}
              hide={t('hideHand')}
            >
              <CardRow cards={me.hand} />
            </FaceDown>
          )}
          {table.log.length < table.players.length && !crowded && (
            <Hint id={me ? 'clue' : 'clue-watching'}>
              {t(me ? 'firstTime' : 'firstTimeWatching')}
            </Hint>
          )}
        </>
      )}
    </>
  );
}

function News({ withAnswers }: { readonly withAnswers: boolean }): ReactNode {
  const t = useText(PLAY);
  const { table, me } = useGame();
  const { log, players, phase, roll } = table;
  const { deed, answers } = useSentences(useNameOf(), players.length, me?.seat);
  const last = latestDeed(log);
  // Stepping aside is a footnote to the accusation that caused it.
  const entry = last?.type === 'step-aside' ? log.at(-2) : last;
  const told =
    entry?.type === 'suggestion' && (withAnswers || entry.passed.length === players.length - 1);
  // The die belongs to the sentence beside it, which may be about the turn before.
  const die = entry?.type === 'move' ? entry.roll : phase === 'move' ? null : roll;
  return (
    <p className={styles.news}>
      {die !== null && <Die key={entry?.by} roll={die} />}
      <span>
        {entry ? deed(entry) : t('nothingYet')} {told && <strong>{answers(entry)}</strong>}
      </span>
    </p>
  );
}
