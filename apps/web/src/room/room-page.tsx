import { useEffect, type ReactNode } from 'react';
import { keep, recall, useKept } from '@/device/storage';
import { seatKey, type KeptSeat } from '@/device/tables';
import { useArrival } from '@/join/arrival';
import { Guest } from '@/join/guest';
import { Splash } from '@/site/splash';
import { roomPage } from './address';
import { Connected } from './connected';
import { RoomScreen } from './room-screen';
import { useConnection } from './use-connection';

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
