import { ROOM } from '@words/shell';
import { useState, type ReactNode } from 'react';
import { Button, Frame, Glyph, IconButton } from '@/kit';
import { useSoundAllowed } from '@/kit/device/alerts';
import { useWakeLock } from '@/kit/device/wake-lock';
import { GameRefusals, useText } from '@/kit/language';
import { useLasted } from '@/kit/use-lasted';
import { useScreens } from '@/shell/games/use-screens';
import { CornerCode } from '@/shell/lobby/invitation';
import { Lobby } from '@/shell/lobby/lobby';
import { useUnread } from '@/shell/menu/chat';
import type { Panel } from '@/shell/menu/menu';
import { Panels } from '@/shell/menu/panels';
import { Failed, Safety } from '@/shell/site/safety';
import { Loading } from '@/shell/site/splash';
import { canNudge, useCan, useRoom } from '@/table';
import { AfterGame, Rematch } from './after-game';
import { Notices } from './notices';
import styles from './room.module.css';
import { Strips } from './strips';
import { WayIn } from './way-in';

const STALL_MILLIS = 30_000;

interface RoomScreenProps {
  readonly part: 'Player' | 'Table' | 'Watcher';
  /** Shown above the game. */
  readonly children?: ReactNode;
}

/** A room around its game: the lobby before it, the menu during it and the rematch after. */
export function RoomScreen({ part, children }: RoomScreenProps): ReactNode {
  const t = useText(ROOM);
  const { view, act } = useRoom();
  const { game, status, chat } = view.room;
  const can = useCan();
  const { screens, failed } = useScreens(game);
  const [panel, setPanel] = useState<Panel | null>(null);
  const unread = useUnread(panel === 'chat');
  const waited = useLasted(`${view.table?.turn} ${view.room.waitingForHost}`, STALL_MILLIS);
  const bell = waited && canNudge(view);
  const tv = part === 'Table';
  const soundAllowed = useSoundAllowed();
  useWakeLock(tv || status === 'playing');

  const tools = (
    <>
      {tv && (
        <div className={styles.tvOnly}>
          <Rematch />
        </div>
      )}
      {tv && <WayIn className={styles.tvOnly} />}
      {tv && status === 'lobby' && !soundAllowed && (
        <div className={styles.tvOnly}>
          {/* Any click on the page allows sound, so the button has nothing more to do. */}
          <Button tone="quiet">
            <Glyph name="bell" />
            {t('allowSound')}
          </Button>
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
      {tv && status !== 'lobby' && (
        <div className={styles.tvOnly}>
          <CornerCode />
        </div>
      )}
    </>
  );

  const Game = screens && (screens[part] ?? screens.Table);
  return (
    <GameRefusals value={screens?.refusals ?? null}>
      <Frame tv={tv} tools={tools}>
        <Strips onPlayers={() => setPanel('players')} />
        {children}
        <Safety key={`${game} ${status === 'lobby'}`}>
          {failed && <Failed />}
          {status === 'lobby' ? <Lobby screens={screens} tv={tv} /> : Game ? <Game /> : <Loading />}
        </Safety>
        {status === 'finished' && <AfterGame />}
        <Notices chatOpen={panel === 'chat'} />
      </Frame>
      {panel && <Panels panel={panel} screens={screens} onOpen={setPanel} />}
    </GameRefusals>
  );
}
