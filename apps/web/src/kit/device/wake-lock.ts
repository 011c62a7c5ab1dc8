import { useEffect } from 'react';

/** A hidden page loses the lock, and WebKit grants one only just after a tap or a key. */
const CHANCES = ['visibilitychange', 'click', 'keyup'] as const;

/** Keeps the screen on where the browser allows it, which is never over plain http. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!('wakeLock' in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> | null = null;
    const hold = (): void => {
      if (lock || document.hidden) return;
      lock = navigator.wakeLock.request('screen').then(
        (sentinel) => {
          sentinel.addEventListener('release', () => (lock = null));
          return sentinel;
        },
        () => (lock = null),
      );
    };
    hold();
    for (const name of CHANCES) document.addEventListener(name, hold, true);
    return () => {
      for (const name of CHANCES) document.removeEventListener(name, hold, true);
      void lock?.then((sentinel) => sentinel?.release());
    };
  }, []);
}
