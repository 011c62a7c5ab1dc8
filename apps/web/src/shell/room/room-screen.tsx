import { ROOM } from '@words/shell';
import { lazy, memo, useEffect, useRef, useState, type ReactNode } from 'react';
import { Button, Frame, Glyph, IconButton, rescueFocus } from '@/kit';
import { useSoundAllowed } from '@/kit/device/alerts';
import { useWakeLock } from '@/kit/device/wake-lock';
import { GameRefusals, useText } from '@/kit/language';
import { useScreens } from '@/shell/games/use-screens';
import { OpenPast, reviewInAddress, type Past } from '@/shell/history/past';
import { CornerCode } from '@/shell/lobby/invitation';
import { Lobby } from '@/shell/lobby/lobby';
import { useUnread } from '@/shell/menu/chat';
import type { Panel } from '@/shell/menu/menu';
import { Panels } from '@/shell/menu/panels';
import { Failed, Safety } from '@/shell/site/safety';
import { Loading } from '@/shell/site/splash';
import { canNudge, useCan, useRoom, useWaited } from '@/table';
import { Staged } from '@/table/show/stage';
import { SHORT_WAIT_MILLIS } from '@/table/way-on';
import { AfterGame, Rematch } from './after-game';
import { EveningSoFar } from './evening-so-far';
import { useRemark } from './remark';
import styles from './room.module.css';
import { Strips } from './strips';
import { WayIn } from './way-in';

const LookingBack = lazy(async () => ({
  default: (await import('@/shell/history/looking-back')).LookingBack,
}));

interface RoomScreenProps {
  readonly part: 'Player' | 'Table' | 'Watcher';
  /** Shown above the game. */
  readonly children?: ReactNode;
}

/** A room around its game: the lobby before it, the menu during it and the rematch after. */
export function RoomScreen(props: RoomScreenProps): ReactNode {
  const { screens } = useScreens(useRoom().view.room.game);
  // Around the frame too, since a rematch's button would tell that the game is over.
  return (
    <Staged script={screens?.script} tableView={props.part === 'Table'}>
      <Framed {...props} />
    </Staged>
  );
}

/** It follows the room that `Staged` gives it, and is not drawn a second time for the live one. */
const Framed = memo(function Framed({ part, children }: RoomScreenProps): ReactNode {
  const t = useText(ROOM);
  const { view, act, hidesCode } = useRoom();
  const { game, status, chat } = view.room;
  const can = useCan();
  const { screens, failed } = useScreens(game);
  const [panel, setPanel] = useState<Panel | null>(null);
  const unread = useUnread(panel === 'chat');
  const remark = useRemark(panel === 'chat');
  const waited = useWaited();
  const bell = waited >= SHORT_WAIT_MILLIS && canNudge(view, waited);
  const [trail, setTrail] = useTrail();
  const past = trail.at(-1);
  const tv = part === 'Table';
  const soundAllowed = useSoundAllowed();
  // Before and between games too: some browsers grant the lock only on a tap, and a start needs none.
  useWakeLock();
  useFocusKept(screens && `${status} ${trail.length}`);

  const tools = (
    <>
      {tv && (
        <div className={styles.tvOnly}>
          <Rematch />
        </div>
      )}
      {tv && !hidesCode && <WayIn className={styles.tvOnly} />}
      {tv && status === 'lobby' && !soundAllowed && (
        <div className={styles.tvOnly}>
          {/* Any click on the page allows sound, so the button has nothing more to do. */}
          <Button tone="quiet">
            <Glyph name="sound" />
            {t('allowSound')}
          </Button>
        </div>
      )}
      {tv && status !== 'lobby' && !soundAllowed && (
        <div className={styles.tvOnly}>
          <IconButton glyph="sound" label={t('allowSound')} />
        </div>
      )}
      {bell && (
        <span className={styles.nudge}>
          <IconButton glyph="bell" label={t('nudge')} onClick={() => void act({ type: 'nudge' })} />
        </span>
      )}
      {chat.length > 0 && (unread || (can('say') && !bell)) && (
        <IconButton
          glyph="chat"
          label={t(unread ? 'unread' : 'chat')}
          data-news={unread || undefined}
          onClick={() => setPanel('chat')}
        />
      )}
      <IconButton glyph="rules" label={t('rules')} onClick={() => setPanel('rules')} />
      <IconButton glyph="menu" label={t('menu')} onClick={() => setPanel('menu')} />
      {tv && status !== 'lobby' && !hidesCode && (
        <div className={styles.tvOnly}>
          <CornerCode />
        </div>
      )}
    </>
  );

  const lookBack = (at: Past): void => {
    setPanel(null);
    setTrail([...trail, at]);
  };
  const wayBack = (
    <Button className={styles.wayBack} onClick={() => setTrail([])}>
      <Glyph name="left" />
      {t('backToTable')}
    </Button>
  );
  const lookingBack = past && (
    <Safety>
      <LookingBack past={past} onBack={() => setTrail(trail.slice(0, -1))} />
    </Safety>
  );

  const Game = screens && (screens[part] ?? screens.Table);
  return (
    <GameRefusals value={screens?.refusals ?? null}>
      <OpenPast value={lookBack}>
        <Frame
          tv={tv}
          tools={past ? wayBack : tools}
          remark={remark}
          strips={<Strips screens={screens} />}
          instead={lookingBack}
          // The last game's result would read as that of the game beneath it.
          headline={past && status === 'finished' ? t('lookingBack') : undefined}
        >
          {children}
          <Safety key={`${game} ${status === 'lobby'}`}>
            {failed && <Failed />}
            {status === 'lobby' && screens?.Backstage && <screens.Backstage />}
            {status === 'lobby' ? (
              <Lobby screens={screens} tv={tv} />
            ) : Game ? (
              <Game />
            ) : (
              <Loading />
            )}
          </Safety>
          {status === 'finished' && <AfterGame />}
          {(status === 'finished' || (status === 'lobby' && !view.me?.host)) && <EveningSoFar />}
        </Frame>
        {panel && <Panels panel={panel} screens={screens} onOpen={setPanel} />}
      </OpenPast>
    </GameRefusals>
  );
});

/** What this viewer has opened of the past, the latest last. A game that starts calls them back. */
function useTrail(): [readonly Past[], (trail: readonly Past[]) => void] {
  const { status } = useRoom().view.room;
  const [trail, setTrail] = useState<readonly Past[]>(() => {
    const review = reviewInAddress();
    return review ? [{ review }] : [];
  });
  const [before, setBefore] = useState(status);
  if (status !== before) {
    setBefore(status);
    if (status === 'playing') setTrail([]);
  }
  return [trail, setTrail];
}

/** A new scene takes away the button that led to it. Null is a scene that is still loading. */
function useFocusKept(scene: string | null): void {
  const last = useRef<string | null>(null);
  useEffect(() => {
    if (scene === null) return;
    if (last.current !== null) rescueFocus();
    last.current = scene;
  }, [scene]);
}
