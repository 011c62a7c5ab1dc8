import { useEffect, type ReactNode } from 'react';
import { keep, recall, useKept } from '@/kit/device/storage';
import { seatKey, type KeptSeat } from '@/kit/device/tables';
import { Connected } from '@/shell/room/connected';
import { roomPage } from '@/shell/site/address';
import { useConnection } from '@/table/use-connection';
import { Arriving, useArrival } from './arrival';
import { endEarlyName } from './early-name';
import { Guest } from './guest';
import { HeldSeats } from './held-seats';
import { LaterRoom, useRoomScreen } from './later-room';

/** The room's link: a guest's way in, and then that player's screen. */
export const RoomPage = roomPage(function Seat({ code }): ReactNode {
  const [kept] = useKept<KeptSeat>(seatKey(code));
  const token = kept?.token;
  const arrival = useArrival(code, token !== undefined);
  const connection = useConnection(code, token);
  const seat = connection.room?.view.me?.seat;
  const refused = connection.error?.code === 'bad-token';
  useRoomScreen(token !== undefined);

  useEffect(() => {
    // Another tab may have been given a new token meanwhile.
    const latest = recall<KeptSeat>(seatKey(code));
    if (!latest || latest.token !== token) return;
    if (refused) keep(seatKey(code), { seat: latest.seat, claimed: latest.claimed });
    else if (seat) keep(seatKey(code), { token, seat });
  }, [code, token, seat, refused]);

  const shown = connection.room !== null || connection.error !== null;
  useEffect(() => {
    if (shown) endEarlyName();
  }, [shown]);

  return (
    <Connected connection={connection}>
      {arrival.open ? (
        <Arriving arrival={arrival} />
      ) : token ? (
        <LaterRoom part="Player">
          <HeldSeats />
        </LaterRoom>
      ) : (
        <Guest lost={kept} refusal={arrival.refusal} />
      )}
    </Connected>
  );
});
