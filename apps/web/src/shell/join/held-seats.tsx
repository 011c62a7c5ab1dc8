import { JOIN } from '@words/shell';
import { useEffect, type ReactNode } from 'react';
import { Button } from '@/kit';
import { keep, recall, useKept } from '@/kit/device/storage';
import { asideKey, seatKey, type KeptSeat } from '@/kit/device/tables';
import { useText } from '@/kit/language';
import { useNameOf, useRoom } from '@/table';

/** This page has just been given a seat, so the control that asked for it is about to go. */
let newlySeated = false;

/** Shows this seat from now on. One that the device had is put aside, never thrown away. */
export function holdSeat(code: string, next: KeptSeat): void {
  const held = [recall<KeptSeat>(seatKey(code)), ...(recall<KeptSeat[]>(asideKey(code)) ?? [])];
  const aside = held.filter((old) => old?.token && old.seat && old.seat !== next.seat);
  keep(asideKey(code), aside.length > 0 ? aside : null);
  newlySeated = true;
  keep(seatKey(code), next);
}

/** The way to this device's other seats. It always takes a tap, since they may be someone else's. */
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
