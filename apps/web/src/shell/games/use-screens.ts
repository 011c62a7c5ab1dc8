import { useLocale } from '@/kit/language';
import { loadWords } from '@/kit/language/words';
import { useFetched } from '@/kit/use-fetched';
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
  const { value, failures } = useFetched(loaded, game, (id) => open(id, language));
  return { screens: value, failed: failures >= TRIES };
}
