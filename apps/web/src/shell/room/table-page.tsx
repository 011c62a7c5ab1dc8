import { STREAM } from '@words/menu';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useKept } from '@/kit/device/storage';
import { hostKey } from '@/kit/device/tables';
import { useText } from '@/kit/language';
import { DeadEnd, NoRoom } from '@/shell/site/dead-end';
import { useConnection } from '@/table/use-connection';
import { Connected } from './connected';
import styles from './room.module.css';
import { RoomScreen } from './room-screen';
import { isAtAlias, tableInAddress, useTableAddress } from './table-address';
import { WayIn } from './way-in';
import { withoutCode } from './without-code';

/** Made once, since new children would draw the whole screen again. */
const WAY_IN = <WayIn className={styles.notOnTv} />;

export function TablePage(): ReactNode {
  const t = useText(STREAM);
  const [code] = useState(tableInAddress);
  if (code) return <Table code={code} />;
  return isAtAlias() ? <DeadEnd title={t('unknown')} help={t('unknownHelp')} /> : <NoRoom />;
}

/** The table view. It never uses a seat's token, so a player who opens it learns nothing. */
function Table({ code }: { readonly code: string }): ReactNode {
  const [token, setToken] = useKept<string>(hostKey(code));
  const { room: whole, ...line } = useConnection(code, token ?? undefined);
  const refused = line.error?.code === 'bad-token';
  const hidden = whole?.view.room.codeHidden;
  const room = useMemo(() => (whole && hidden ? withoutCode(whole) : whole), [whole, hidden]);
  useTableAddress(code, hidden);

  useEffect(() => {
    if (refused) setToken(null);
  }, [refused, setToken]);

  return (
    <Connected connection={{ ...line, room }}>
      <RoomScreen part="Table">{WAY_IN}</RoomScreen>
    </Connected>
  );
}
