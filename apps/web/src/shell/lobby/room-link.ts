import type { Link } from '@parlour/protocol';
import { useEffect, useState } from 'react';
import { api } from '@/table/api';

const ASK_AGAIN_MILLIS = 5000;

export type RoomLink = Partial<Link> & { readonly url: string };

/** So that a code which moves to the corner is right from its first frame. */
const known = new Map<string, Link>();

/** The link as other devices reach it, kept up to date while a tunnel may change it. */
export function useRoomLink(code: string): RoomLink {
  const [link, setLink] = useState(known.get(code));
  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const ask = async (): Promise<void> => {
      const answer = await api.link(code).catch(() => null);
      if (!wanted) return;
      if (answer) known.set(code, answer);
      setLink(known.get(code));
      if (answer?.temporary ?? true) timer = setTimeout(() => void ask(), ASK_AGAIN_MILLIS);
    };
    void ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [code]);
  return link ?? { url: `${location.origin}/r/${code}` };
}
