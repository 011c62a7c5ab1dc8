import { loadCheck, type ClueCheck } from '@parlour/dividend/load-check';
import { loadPack } from '@parlour/dividend/load-pack';
import type { Board, Language, Pack } from '@parlour/dividend/table';
import { useEffect, useState } from 'react';

const RETRY_MILLIS = 2000;

/** A hook for something that is fetched once, in one language. It gives null until that has come. */
function fetching<Keys extends string[], Value>(
  load: (...keys: Keys) => Promise<Value>,
): (...keys: Keys) => Value | null {
  const arrived = new Map<string, Value>();
  return function useFetched(...keys) {
    const name = keys.join(' ');
    const [tries, setTries] = useState(0);
    useEffect(() => {
      if (arrived.has(name)) return;
      let retry: ReturnType<typeof setTimeout>;
      const again = (): void => setTries(tries + 1);
      load(...(name.split(' ') as Keys)).then(
        (value) => arrived.set(name, value) && again(),
        () => (retry = setTimeout(again, RETRY_MILLIS)),
      );
      return () => clearTimeout(retry);
    }, [name, tries]);
    return arrived.get(name) ?? null;
  };
}

export const useClueCheck: (language: Language) => ClueCheck | null = fetching(loadCheck);
export const usePack: (pack: Pack, language: Language) => readonly Board[] | null =
  fetching(loadPack);
