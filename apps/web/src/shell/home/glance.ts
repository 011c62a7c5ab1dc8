import { ApiError } from '@parlour/client';
import type { Glance } from '@parlour/protocol';
import { useEffect, useState } from 'react';
import { recall } from '@/kit/device/storage';
import { hostKey, missTable, seatKey, type KeptSeat } from '@/kit/device/tables';
import { api } from '@/table/api';

const GLANCE_MILLIS = 15_000;

/** How a known table stands, while the page is in sight. One that has been deleted is forgotten. */
export function useGlance(code: string, seatless: boolean): Glance | null {
  const [glance, setGlance] = useState<Glance | null>(null);

  useEffect(() => {
    const look = (): void => {
      if (document.hidden) return;
      const token = seatless
        ? recall<string>(hostKey(code))
        : recall<KeptSeat>(seatKey(code))?.token;
      api.glance(code, token ?? undefined).then(setGlance, (error: unknown) => {
        if (error instanceof ApiError && error.code === 'room-not-found') missTable(code);
        else setGlance(null);
      });
    };
    look();
    const timer = setInterval(look, GLANCE_MILLIS);
    document.addEventListener('visibilitychange', look);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', look);
    };
  }, [code, seatless]);

  return glance;
}
