import { useEffect, type ReactNode } from 'react';
import { keep, recall, useKept } from '@/kit/device/storage';
import { seatKey, type KeptSeat } from '@/kit/device/tables';
import { Connected } from '@/shell/room/connected';
import { RoomScreen } from '@/shell/room/room-screen';
import { roomPage } from '@/shell/site/address';
import { Splash } from '@/shell/site/splash';
import { useConnection } from '@/table/use-connection';
import { useArrival } from './arrival';
import { Guest } from './guest';

/** The room's link: a guest's way in, and then that player's screen. */
export const RoomPage = roomPage(function Seat({ code }): ReactNode {
  const arrival = useArrival(code);
  const [kept] = useKept<KeptSeat>(seatKey(code));
  const token = kept?.token;
  const connection = useConnection(code, token);
  const seat = connection.room?.view.me?.seat;
  const refused = connection.error?.code === 'bad-token';

  useEffect(() => {
    // Another tab may have been given a new token meanwhile.
    const latest = recall<KeptSeat>(seatKey(code));
    if (!latest || latest.token !== token) return;
    if (refused) keep(seatKey(code), { seat: latest.seat, claimed: latest.claimed });
    else if (seat) keep(seatKey(code), { token, seat });
  }, [code, token, seat, refused]);

  if (arrival.pending) return <Splash />;
  return (
    <Connected connection={connection}>
      {token ? <RoomScreen part="Player" /> : <Guest lost={kept} refusal={arrival.refusal} />}
    </Connected>
  );
});
