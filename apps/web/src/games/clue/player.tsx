import { PLAY } from '@words/clue';
import { useEffect, useRef, type ReactNode } from 'react';
import { ActionBar } from '@/kit';
import { OnBack } from '@/kit/device/back';
import { useMedia } from '@/kit/device/media';
import { useText } from '@/kit/language';
import { useGame } from './game';
import { Notebook } from './notebook/notebook';
import { Controls, useDoubleTapGuard } from './play/controls';
import { Finale } from './play/finale';
import { useTab } from './play/keeping';
import { useColumns, useLiveNotes } from './play/live-notes';
import { Log } from './play/log';
import styles from './play/play.module.css';
import { Stage } from './play/stage';
import { Status } from './play/status';
import { useDraft } from './play/suggestion';
import { Tabs, type Tab } from './play/tabs';
import { useWalking } from './play/walking';
import { HeldAccusation } from './show/breath';

const WIDE = '(min-width: 58rem) and (min-height: 28rem)';

/** A player's screen, and a spectator's on a phone: the same, without cards or controls. */
export function Player(): ReactNode {
  // The end of the game starts the screen afresh, so that the envelope opens on every phone.
  // The status stays, to announce the last accusation.
  return (
    <>
      <Status />
      <Screen key={String(useGame().table.phase === 'over')} />
      <HeldAccusation />
    </>
  );
}

function Screen(): ReactNode {
  const t = useText(PLAY);
  const { table, me } = useGame();
  const wide = useMedia(WIDE);
  const [chosen, setChosen] = useTab();
  const notes = useLiveNotes();
  const columns = useColumns();
  const draft = useDraft();
  const walking = useWalking();
  const guard = useDoubleTapGuard();
  const root = useRef<HTMLDivElement>(null);

  const over = table.phase === 'over';
  const out = Boolean(me?.solution);
  const tab = wide && chosen === 'table' ? 'notebook' : chosen;
  const atBoard = wide || tab === 'table';
  const step = `${table.turn} ${atBoard} ${draft.picks !== null}`;

  useEffect(() => {
    window.scrollTo(0, 0);
  }, [out]);

  // A control vanishes once it is used. The keyboard's place goes to whatever comes next.
  useEffect(() => {
    if (!document.activeElement?.matches('body, main')) return;
    const next = root.current?.querySelector<HTMLElement>(
      '[data-decision], [data-controls]:not(:empty)',
    );
    next?.focus({ preventScroll: true });
  }, [step]);

  const open = (next: Tab): void => {
    setChosen(next);
    if (!wide) window.scrollTo(0, 0);
  };
  const tabs = (
    <Tabs
      tabs={wide ? ['notebook', 'log'] : ['table', 'notebook', 'log']}
      open={tab}
      onOpen={open}
      alone={wide || over}
    />
  );
  const page = (
    <>
      {tab === 'notebook' && (
        <div className={styles.notebook}>
          <Notebook players={columns} notes={notes} />
        </div>
      )}
      {tab === 'log' && (
        <div className="paper">
          <Log secrets={me} />
        </div>
      )}
    </>
  );

  return (
    <div
      ref={root}
      className={styles.play}
      data-wide={wide || undefined}
      data-live={!over || undefined}
      onClickCapture={guard}
    >
      <div className={styles.main}>
        {over && !wide && tabs}
        <div className={styles.stage} hidden={!atBoard}>
          {over ? <Finale /> : <Stage draft={draft} walking={walking} notes={notes} />}
        </div>
        {!wide && page}
        {!atBoard && <OnBack action={() => open('table')} beneath />}
        {!over && (
          <ActionBar className={styles.bar}>
            <div className={styles.controls} tabIndex={-1} data-controls>
              <Controls
                draft={draft}
                walking={walking}
                notes={notes}
                atBoard={atBoard}
                toBoard={() => !wide && open('table')}
              />
            </div>
            {!wide && tabs}
          </ActionBar>
        )}
      </div>
      {wide && (
        <div className={styles.side}>
          {tabs}
          <section className={styles.page} tabIndex={0} aria-label={t(`tabs.${tab}`)}>
            {page}
          </section>
        </div>
      )}
    </div>
  );
}
