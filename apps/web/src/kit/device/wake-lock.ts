import { useEffect } from 'react';

/** Keeps the screen on where the browser allows it, which is never over plain http. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // The browser lets go of the lock whenever the page is hidden.
    const hold = (): void => {
      if (!document.hidden) lock = navigator.wakeLock.request('screen').catch(() => null);
    };
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void lock?.then((sentinel) => sentinel?.release());
    };
  }, [wanted]);
}
