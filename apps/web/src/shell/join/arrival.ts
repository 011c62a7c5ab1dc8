import { useEffect, useEffectEvent, useState } from 'react';
import { keep } from '@/kit/device/storage';
import { seatKey } from '@/kit/device/tables';
import { api, useRequest } from '@/table/api';

function secretInAddress(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get('move');
}

/** Takes up the seat that a one-time link brings, if this page was opened by one. */
export function useArrival(code: string): { pending: boolean; refusal: string | null } {
  const { request, pending, refusal } = useRequest();
  const [looked, setLooked] = useState(false);

  const arrive = useEffectEvent(() => {
    const secret = secretInAddress();
    setLooked(true);
    if (!secret) return;
    history.replaceState(null, '', location.pathname);
    request(async () => keep(seatKey(code), await api.arrive(code, secret)));
  });
  useEffect(() => {
    const onAddress = (): void => arrive();
    onAddress();
    window.addEventListener('hashchange', onAddress);
    return () => window.removeEventListener('hashchange', onAddress);
  }, []);

  return { pending: pending || !looked, refusal };
}
