import { useEffect, type ReactNode } from 'react';
import { useKept } from '@/kit/device/storage';
import { hostKey } from '@/kit/device/tables';
import { roomPage } from '@/shell/site/address';
import { useConnection } from '@/table/use-connection';
import { Connected } from './connected';
import styles from './room.module.css';
import { RoomScreen } from './room-screen';
import { WayIn } from './way-in';

/** The table view. It never uses a seat's token, so a player who opens it learns nothing. */
export const TablePage = roomPage(function Table({ code }): ReactNode {
  const [token, setToken] = useKept<string>(hostKey(code));
  const connection = useConnection(code, token ?? undefined);
  const refused = connection.error?.code === 'bad-token';

  useEffect(() => {
    if (refused) setToken(null);
  }, [refused, setToken]);

  return (
    <Connected connection={connection}>
      <RoomScreen part="Table">
        <WayIn className={styles.notOnTv} />
      </RoomScreen>
    </Connected>
  );
});
