import type { OwnTheme } from '@parlour/clue/rules';
import { documentOf, readDocument } from '@parlour/clue/theme-passing';
import { isSameJson } from '@parlour/engine';
import { useMemo } from 'react';
import { isShelved, keep, recall, useKept } from '@/kit/device/storage';

/** A list of documents, newest first. Each states its own format, as a theme's file does. */
const KEY = 'clue-themes';

function documentsIn(stored: unknown): readonly unknown[] {
  return Array.isArray(stored) ? stored : [];
}

/** One that is damaged, or that a later release wrote, is passed over and left where it is. */
function themesIn(stored: unknown): OwnTheme[] {
  return documentsIn(stored).flatMap((document) => {
    const reading = readDocument(JSON.stringify(document));
    return 'cause' in reading ? [] : [reading];
  });
}

function allBut(theme: OwnTheme): unknown[] {
  return documentsIn(recall(KEY)).filter((other) => !isSameJson(themesIn([other])[0], theme));
}

export function savedThemes(): OwnTheme[] {
  return themesIn(recall(KEY));
}

/** False if it will not outlast the page. */
export function saveTheme(theme: OwnTheme): boolean {
  keep(KEY, [documentOf(theme), ...allBut(theme)]);
  return isShelved(KEY);
}

export function forgetTheme(theme: OwnTheme): void {
  const rest = allBut(theme);
  keep(KEY, rest.length > 0 ? rest : null);
}

export function useSavedThemes(): OwnTheme[] {
  const [stored] = useKept<unknown>(KEY);
  return useMemo(() => themesIn(stored), [stored]);
}
