import { useEffect, useState } from 'react';
import { SCREENS } from './registry';
import type { GameScreens } from './screens';

const RETRY_MILLIS = 2000;
const TRIES = 3;

const loaded = new Map<string, GameScreens>();

/** A game's screens: null while they load, or if no game is named. */
export function useScreens(game: string | null): { screens: GameScreens | null; failed: boolean } {
  const [, setArrived] = useState<string>();
  const [failures, setFailures] = useState(0);

  useEffect(() => {
    if (game === null) return;
    let retry: ReturnType<typeof setTimeout>;
    const loading = SCREENS[game]?.() ?? Promise.reject(new Error(`No screens for ${game}`));
    loading.then(
      ({ screens }) => {
        loaded.set(game, screens);
        setArrived(game);
      },
      () => (retry = setTimeout(() => setFailures(failures + 1), RETRY_MILLIS)),
    );
    return () => clearTimeout(retry);
  }, [game, failures]);

  const screens = (game !== null && loaded.get(game)) || null;
  return { screens, failed: !screens && failures >= TRIES };
}
