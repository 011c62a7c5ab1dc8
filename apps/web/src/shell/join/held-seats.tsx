import { JOIN } from '@words/shell';
import { useEffect, type ReactNode } from 'react';
import { Button } from '@/kit';
import { keep, recall, useKept } from '@/kit/device/storage';
import { seatKey, type KeptSeat } from '@/kit/device/tables';
import { useText } from '@/kit/language';
import { useNameOf, useRoom } from '@/table';

/** This page has just been given a seat, so the control that asked for it is about to go. */
let newlySeated = false;

/** The seats that this device holds in a room besides the one that it shows, the latest first. */
function asideKey(code: string): string {
  return `seats-aside:${code}`;
}

/** Shows this seat from now on. One that the device had is put aside, never thrown away. */
export function holdSeat(code: string, next: KeptSeat): void {
  const held = [recall<KeptSeat>(seatKey(code)), ...(recall<KeptSeat[]>(asideKey(code)) ?? [])];
  const aside = held.filter((old) => old?.token && old.seat && old.seat !== next.seat);
  keep(asideKey(code), aside.length > 0 ? aside : null);
  newlySeated = true;
  keep(seatKey(code), next);
}

/** The server has refused this seat's token. One that was put aside takes its place. */
export function loseSeat(code: string, { seat, claimed }: KeptSeat): void {
  const [next, ...others] = recall<KeptSeat[]>(asideKey(code)) ?? [];
  keep(seatKey(code), next ?? { seat, claimed });
  keep(asideKey(code), others.length > 0 ? others : null);
}

/** Above a player's screen: the way to this device's other seats, if it has any. */
export function HeldSeats(): ReactNode {
  const t = useText(JOIN);
  const nameOf = useNameOf();
  const { code, seats } = useRoom().view.room;
  const [aside] = useKept<Required<KeptSeat>[]>(asideKey(code));

  useEffect(() => {
    if (newlySeated) document.querySelector('main')?.focus({ preventScroll: true });
    newlySeated = false;
  }, []);

  return aside
    ?.filter(({ seat }) => seats.some(({ id, bot }) => id === seat && !bot))
    .map((other) => (
      <Button key={other.seat} wide onClick={() => holdSeat(code, other)}>
        {t('switch', { name: nameOf(other.seat) })}
      </Button>
    ));
}
