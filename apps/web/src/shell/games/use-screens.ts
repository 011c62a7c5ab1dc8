import { useEffect, useState } from 'react';
import { useLocale } from '@/kit/language';
import { loadWords, RETRY_MILLIS } from '@/kit/language/words';
import type { GameScreens } from '@/table/screens';
import { BOXES } from './registry';

const TRIES = 3;

const loaded = new Map<string, GameScreens>();

async function open(game: string, language: string): Promise<GameScreens> {
  const box = BOXES.find(({ id }) => id === game);
  if (!box) throw new Error(`No screens for ${game}`);
  const { screens } = await box.open();
  await loadWords(language);
  return screens;
}

/** A game's screens: null while they load, or if no game is named. */
export function useScreens(game: string | null): { screens: GameScreens | null; failed: boolean } {
  const language = useLocale();
  const [, setArrived] = useState<string>();
  const [failures, setFailures] = useState(0);

  useEffect(() => {
    if (game === null) return;
    let retry: ReturnType<typeof setTimeout>;
    open(game, language).then(
      (screens) => {
        loaded.set(game, screens);
        setArrived(game);
      },
      () => (retry = setTimeout(() => setFailures(failures + 1), RETRY_MILLIS)),
    );
    return () => clearTimeout(retry);
  }, [game, language, failures]);

  const screens = (game !== null && loaded.get(game)) || null;
  return { screens, failed: !screens && failures >= TRIES };
}
