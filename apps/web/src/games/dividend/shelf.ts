import { loadCheck, type ClueCheck } from '@parlour/dividend/load-check';
import { loadPack } from '@parlour/dividend/load-pack';
import type { Board, Language, Pack } from '@parlour/dividend/table';
import { useFetched } from '@/kit/use-fetched';

const checks = new Map<string, ClueCheck>();
const packs = new Map<string, readonly Board[]>();

/** Null until it has been fetched. */
export function useClueCheck(language: Language): ClueCheck | null {
  return useFetched(checks, language, () => loadCheck(language)).value;
}

/** Null until it has been fetched. */
export function usePack(pack: Pack, language: Language): readonly Board[] | null {
  return useFetched(packs, `${pack} ${language}`, () => loadPack(pack, language)).value;
}
