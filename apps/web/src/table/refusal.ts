import type { Ack, RoomView } from '@parlour/protocol';
import { useCallback, useEffect, useRef, useState } from 'react';
import { useRefusalText } from '@/kit/language';
import { useLasted } from '@/kit/use-lasted';

const READING_MILLIS = 4000;
/** Causes that were over by the time that they were told, or are within moments. */
const PASSING = ['stale', 'rate-limited', 'unavailable'];
/** Causes that lie in what was sent, whatever the table does. */
const OWN = ['invalid', 'bad-clue'];

interface Seen {
  readonly room: Pick<RoomView, 'game' | 'status' | 'paused' | 'seats'>;
  readonly table: { readonly turn: number } | null;
  readonly me: { readonly can: readonly string[] } | null;
}

interface Refusing {
  /** Why the last one was refused, in this device's language, for as long as that is so. */
  readonly refusal: string | null;
  /** Takes an answer on its way, and gives it on. */
  readonly hear: (answer: Promise<Ack>) => Promise<Ack>;
  readonly clear: () => void;
}

function situationOf({ room, table, me }: Seen): string {
  const seats = room.seats.map(({ id, suspect, standIn }) => [id, suspect, standIn]);
  return JSON.stringify([room.game, room.status, table?.turn, me?.can, seats]);
}

/** A control's refusal. It ends with its cause, once there has been time to read it. */
export function useRefusal(view: Seen): Refusing {
  const explain = useRefusalText();
  const situation = situationOf(view);
  const latest = useRef(situation);
  const [last, setLast] = useState<{ ack: Exclude<Ack, { ok: true }>; sentIn: string } | null>(
    null,
  );
  const read = useLasted(last, READING_MILLIS);
  useEffect(() => {
    latest.current = situation;
  }, [situation]);

  const hear = useCallback(async (answer: Promise<Ack>) => {
    const sentIn = latest.current;
    setLast(null);
    const ack = await answer;
    setLast(ack.ok ? null : { ack, sentIn });
    return ack;
  }, []);
  const clear = useCallback(() => setLast(null), []);

  if (!last) return { refusal: null, hear, clear };
  const { ack, sentIn } = last;
  const resumed = ack.reason === 'paused' && !view.room.paused;
  const changed = ack.reason !== 'paused' && !OWN.includes(ack.code) && situation !== sentIn;
  if (read && (resumed || changed || PASSING.includes(ack.code))) setLast(null);
  return { refusal: resumed ? null : explain(ack), hear, clear };
}
