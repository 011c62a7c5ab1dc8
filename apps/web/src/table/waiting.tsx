import { useEffect, useRef, useState, useSyncExternalStore, type ReactNode } from 'react';
import { Clock, TopLine as PlainTopLine, useIsTv, type TopLineProps } from '@/kit';
import { call } from '@/kit/device/alerts';
import { useRoom, type View } from './room';
import { needsHost, WAITS } from './way-on';

/** The players whose move it is: nobody while the table waits for its host. */
export function useAwaited(): readonly string[] {
  const { waitingFor, waitingForHost } = useRoom().view.room;
  return waitingForHost ? [] : waitingFor;
}

function everySecond(listener: () => void): () => void {
  const timer = setInterval(listener, 1000);
  return () => clearInterval(timer);
}

/** The longest of the `WAITS` that the table has had, by the server's time, so a reload keeps it. */
export function useWaited(): number {
  const { view, now } = useRoom();
  return useSyncExternalStore(everySecond, () =>
    Math.max(0, ...WAITS.filter((wait) => now() - view.room.waitingSince >= wait)),
  );
}

/** Those of `seats` whom this page has seen join that list less than `millis` ago. */
export function useNewcomers(seats: readonly string[], millis: number): readonly string[] {
  const { now } = useRoom();
  const [since, setSince] = useState(() => new Map(seats.map((seat) => [seat, -Infinity])));
  if (seats.length !== since.size || seats.some((seat) => !since.has(seat))) {
    setSince(new Map(seats.map((seat) => [seat, since.get(seat) ?? now()])));
  }
  const newcomers = useSyncExternalStore(everySecond, () =>
    seats.filter((seat) => now() - (since.get(seat) ?? -Infinity) < millis).join(),
  );
  return newcomers ? newcomers.split(',') : [];
}

/** Whether a nudge from this viewer would reach someone who holds up the table. */
export function canNudge({ room, me }: View, waited: number): boolean {
  if (!me?.can.includes('nudge')) return false;
  return needsHost(room, waited) ? !me.host : room.waitingFor.length > 0;
}

export function latestNudge({
  notices,
}: View['room']): View['room']['notices'][number] | undefined {
  return notices.findLast(({ type }) => type === 'nudged');
}

/** The kit's top line with the room's clock. A nudge alerts whoever it says the table waits for. */
export function TopLine({
  deadline = null,
  ...line
}: Omit<TopLineProps, 'children'> & { readonly deadline?: number | null }): ReactNode {
  const {
    view: { room, me },
    now,
  } = useRoom();
  const nudge = latestNudge(room)?.id;
  const nudged = useIsTv() || line.yours || (me?.host && (room.waitingForHost || room.hostNudged));
  const heard = useRef(nudge);
  useEffect(() => {
    if (nudge !== undefined && nudge !== heard.current && nudged) call();
    heard.current = nudge;
  }, [nudge, nudged]);

  return (
    <PlainTopLine {...line}>
      {deadline !== null && <Clock key={deadline} deadline={deadline} now={now} />}
    </PlainTopLine>
  );
}
