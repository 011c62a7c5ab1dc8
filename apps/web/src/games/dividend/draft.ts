import { whyTooLong } from '@parlour/dividend/load-check';
import { CHANNEL_IDS, type Channel } from '@parlour/dividend/table';
import { cleanText } from '@parlour/engine';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { keep, recall, useKept } from '@/kit/device/storage';
import { useLasted } from '@/kit/use-lasted';
import { useRoom } from './room';
import { useSession } from './session';

const SHARE_EVERY_MILLIS = 400;
/** With less than this on the clock every letter is sent, since the draft may be sealed as it stands. */
const LAST_MILLIS = 2000;
/** Longer than sharing takes when all is well. */
const UNSENT_MILLIS = 1500;

interface KeptDraft {
  readonly turn: number;
  readonly text: string;
}

interface Draft {
  readonly text: string;
  /** The server should have this text by now, and has not. */
  readonly unsent: boolean;
  readonly type: (text: string) => void;
  /** Lets the shared draft show again, so that another tab's typing is followed. */
  readonly rest: () => void;
}

function draftKey(code: string, seat: string | null, channel: Channel): string {
  return `draft:${code}:${seat}:${channel}`;
}

/**
 * A half-typed clue. The server gets it a few times a second. Until it answers, this device keeps
 * it, for a page that is closed, reloaded or evicted before that.
 */
export function useDraft(channel: Channel, shared: string): Draft {
  const { view, act, now } = useRoom();
  const { table, seat } = useSession();
  const key = draftKey(view.room.code, seat, channel);
  const [typed, setTyped] = useState(() => {
    const kept = recall<KeptDraft>(key);
    return kept?.turn === table.turn ? kept.text : null;
  });
  const clean = typed === null ? null : cleanText(typed);
  // Kept, and not compared with `shared`, which another tab may have changed since.
  const waiting = useKept<KeptDraft>(key)[0]?.turn === table.turn && !whyTooLong(clean ?? '');
  const lasted = useLasted(`${waiting} ${shared}`, UNSENT_MILLIS);

  const sharedAt = useRef(0);
  const share = useEffectEvent((text: string) => {
    sharedAt.current = now();
    const latest = (): boolean => {
      const kept = recall<KeptDraft>(key);
      return kept !== null && cleanText(kept.text) === text;
    };
    void act({ type: 'draft', channel, text }, (_, tried) => tried || latest()).then(({ ok }) => {
      if (ok && latest()) keep(key, null);
    });
  });
  const wait = useEffectEvent((): number => {
    const closing = table.deadline !== null && table.deadline - now() < LAST_MILLIS;
    return closing ? 0 : Math.max(0, sharedAt.current + SHARE_EVERY_MILLIS - now());
  });
  useEffect(() => {
    if (clean === null || !waiting) return;
    const timer = setTimeout(() => share(clean), wait());
    return () => clearTimeout(timer);
  }, [clean, waiting]);

  return {
    text: typed ?? shared,
    unsent: waiting && lasted,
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

/** Forgets the drafts whose slip has been sealed or taken over, or whose round is over. */
export function useDroppingDrafts(): void {
  const { code } = useRoom().view.room;
  const { seat, unsealed, table } = useSession();
  useEffect(() => {
    for (const channel of CHANNEL_IDS) {
      const key = draftKey(code, seat, channel);
      const kept = recall<KeptDraft>(key);
      // A later turn's draft is another tab's, which is ahead of this one.
      if (!kept || kept.turn > table.turn) continue;
      if (kept.turn < table.turn || !unsealed.includes(channel)) keep(key, null);
    }
  }, [code, seat, table.turn, unsealed]);
}
