import { ROOM } from '@words/shell';
import type { ReactNode } from 'react';
import { OuterStrip } from '@/kit';
import { useText } from '@/kit/language';
import { useLasted } from '@/kit/use-lasted';
import { NoEntry } from '@/shell/site/dead-end';
import { Splash } from '@/shell/site/splash';
import { RoomContext } from '@/table';
import type { Connected as Connection } from '@/table/use-connection';
import styles from './room.module.css';

/** Most breaks mend sooner than this, and are better not mentioned. */
const BREAK_MILLIS = 700;
const FIRST_DIAL_MILLIS = 4000;

interface ConnectedProps {
  readonly connection: Connection;
  readonly children: ReactNode;
}

/** The room for its screens, which stay as they are while a break in the connection mends. */
export function Connected({
  connection: { room, status, error },
  children,
}: ConnectedProps): ReactNode {
  const t = useText(ROOM);
  const troubled = status !== 'online' && status !== 'closed';
  const lasting = useLasted(troubled, status === 'connecting' ? FIRST_DIAL_MILLIS : BREAK_MILLIS);

  if (error && error.code !== 'bad-token') return <NoEntry error={error} />;
  const banner = (
    <div role="status">{troubled && lasting && <p className={styles.banner}>{t(status)}</p>}</div>
  );
  if (!room) {
    return (
      <>
        {banner}
        <Splash />
      </>
    );
  }
  return (
    <RoomContext value={room}>
      <OuterStrip value={banner}>{children}</OuterStrip>
    </RoomContext>
  );
}
