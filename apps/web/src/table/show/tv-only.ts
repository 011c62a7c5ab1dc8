import { useLocale } from '@/kit/language';
import { loadWords } from '@/kit/language/words';
import { useFetched } from '@/kit/use-fetched';
import { recordSounds } from './play';
import { useOnTv } from './stage';

interface TvOnly<Code> {
  /** Null until it has come. */
  readonly useShow: () => Code | null;
  /** Fetches it ahead of time. */
  readonly Backstage: () => null;
}

/** Code that only a TV fetches, with its words and its sounds. */
export function tvOnly<Code>(load: () => Promise<Code>): TvOnly<Code> {
  const arrived = new Map<string, Code>();
  function useShow(): Code | null {
    const language = useLocale();
    return useFetched(arrived, useOnTv() ? 'show' : null, async () => {
      const code = await load();
      await loadWords(language);
      void recordSounds();
      return code;
    }).value;
  }
  function Backstage(): null {
    useShow();
    return null;
  }
  return { useShow, Backstage };
}
