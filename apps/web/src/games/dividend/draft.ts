import { whyTooLong } from '@parlour/dividend/load-check';
import type { Channel } from '@parlour/dividend/table';
import { cleanText } from '@parlour/engine';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { keep, recall } from '@/kit/device/storage';
import { useRoom } from './room';
import { useSession } from './session';

const SHARE_EVERY_MILLIS = 400;
/** With less than this on the clock every letter is sent, since the draft may be sealed as it stands. */
const LAST_MILLIS = 2000;

interface KeptDraft {
  readonly turn: number;
  readonly text: string;
}

interface Draft {
  readonly text: string;
  readonly type: (text: string) => void;
  /** Lets the shared draft show again, so that another tab's typing is followed. */
  readonly rest: () => void;
}

/**
 * A half-typed clue. The server gets it a few times a second, and this device keeps it at once, for
 * a page that is reloaded or evicted before that.
 */
export function useDraft(channel: Channel, shared: string): Draft {
  const { view, act, now } = useRoom();
  const { table, seat } = useSession();
  const key = `draft:${view.room.code}:${seat}:${channel}`;
  const [typed, setTyped] = useState(() => {
    const kept = recall<KeptDraft>(key);
    return kept?.turn === table.turn ? kept.text : null;
  });
  const clean = typed === null ? null : cleanText(typed);

  const sharedAt = useRef(0);
  const share = useEffectEvent((text: string) => {
    sharedAt.current = now();
    void act({ type: 'draft', channel, text });
  });
  const wait = useEffectEvent((): number => {
    const closing = table.deadline !== null && table.deadline - now() < LAST_MILLIS;
    return closing ? 0 : Math.max(0, sharedAt.current + SHARE_EVERY_MILLIS - now());
  });
  useEffect(() => {
    if (clean === null || whyTooLong(clean)) return;
    const timer = setTimeout(() => share(clean), wait());
    return () => clearTimeout(timer);
  }, [clean]);
  useEffect(() => () => keep(key, null), [key]);

  return {
    text: typed ?? shared,
    type(text) {
      setTyped(text);
      keep(key, { turn: table.turn, text } satisfies KeptDraft);
    },
    rest() {
      if (clean !== shared) return;
      setTyped(null);
      keep(key, null);
    },
  };
}
