import { useState, type ReactNode } from 'react';
import { useSoundAllowed } from '@/device/alerts';
import { useWakeLock } from '@/device/wake-lock';
import { useScreens } from '@/games/use-screens';
import { GameRefusals, useText } from '@/i18n';
import { ActionBar, Button, Frame, Glyph, IconButton } from '@/kit';
import { CornerCode } from '@/lobby/invitation';
import { Lobby } from '@/lobby/lobby';
import { useUnread } from '@/menu/chat';
import { Panels, type Panel } from '@/menu/panels';
import { Failed, Safety } from '@/site/safety';
import { Loading } from '@/site/splash';
import { AfterGame, Rematch } from './after-game';
import { useCan, useRoom } from './context';
import { ROOM } from './messages';
import { Notices } from './notices';
import { canNudge, waitsForHost } from './nudges';
import styles from './room.module.css';
import { Strips } from './strips';
import { useLasted } from './use-lasted';

const STALL_MILLIS = 30_000;
const NO_REFUSALS = {};

interface RoomScreenProps {
  readonly part: 'Player' | 'Table' | 'Watcher';
  /** Shown above the game. */
  readonly children?: ReactNode;
}

/** A room around its game: the lobby before it, the menu during it and the rematch after. */
export function RoomScreen({ part, children }: RoomScreenProps): ReactNode {
  const t = useText(ROOM);
  const { view, act } = useRoom<{ turn: number }>();
  const { game, status, chat } = view.room;
  const can = useCan();
  const { screens, failed } = useScreens(game);
  const [panel, setPanel] = useState<Panel | null>(null);
  const unread = useUnread(panel === 'chat');
  const waited = useLasted(`${view.table?.turn} ${waitsForHost(view.room)}`, STALL_MILLIS);
  const stalled = waited && status === 'playing';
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
    <GameRefusals value={screens?.refusals ?? NO_REFUSALS}>
      <Frame tv={tv} tools={tools}>
        <Strips stalled={stalled} onPlayers={() => setPanel('players')} />
        {children}
        <Safety key={`${game} ${status === 'lobby'}`}>
          {failed && <Failed />}
          {status === 'lobby' ? <Lobby screens={screens} tv={tv} /> : Game ? <Game /> : <Loading />}
        </Safety>
        {status === 'finished' && (
          <div className={styles.afterGame}>
            <ActionBar>
              <AfterGame />
            </ActionBar>
          </div>
        )}
        <Notices chatOpen={panel === 'chat'} />
      </Frame>
      {panel && <Panels panel={panel} screens={screens} onOpen={setPanel} />}
    </GameRefusals>
  );
}
