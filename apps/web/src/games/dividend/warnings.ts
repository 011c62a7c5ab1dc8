import type { ClueCheck } from '@parlour/dividend/load-check';
import { DESK } from '@words/dividend';
import { isolate, useText } from '@/kit/language';

/** The check's warnings about a clue, as sentences. */
export function useWarnings(
  check: ClueCheck | null,
): (...asked: Parameters<ClueCheck['warnings']>) => Set<string> {
  const t = useText(DESK);
  return (clue, order) =>
    new Set(
      check
        ?.warnings(clue, order)
        .map(({ kind, word }) => t(`warning.${kind}`, { word: isolate(word) })),
    );
}
