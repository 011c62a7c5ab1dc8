import { whyTooLong } from '@parlour/dividend/check';
import type { Channel } from '@parlour/dividend/table';
import { cleanText } from '@parlour/engine';
import { useEffect, useState } from 'react';
import { keep, recall } from '@/device/storage';
import { useRoom } from '@/room/context';
import { useSession } from './session';

const SHARE_AFTER_MILLIS = 400;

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
 * A half-typed clue. The other helpers get it after a pause, and this device keeps it at once, for
 * a page that is reloaded or evicted before that.
 */
export function useDraft(channel: Channel, shared: string): Draft {
  const { view, act } = useRoom();
  const { table, seat } = useSession();
  const key = `draft:${view.room.code}:${seat}:${channel}`;
  const [typed, setTyped] = useState(() => {
    const kept = recall<KeptDraft>(key);
    return kept?.turn === table.turn ? kept.text : null;
  });
  const clean = typed === null ? null : cleanText(typed);

  useEffect(() => {
    if (clean === null || whyTooLong(clean)) return;
    const share = (): void => void act({ type: 'draft', channel, text: clean });
    const timer = setTimeout(share, SHARE_AFTER_MILLIS);
    return () => clearTimeout(timer);
  }, [act, channel, clean]);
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
