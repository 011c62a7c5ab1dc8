import { OBJECTS_ON_A_BOARD, type Board } from '@parlour/dividend/table';
import { useMemo } from 'react';
import { isShelved, keep, useKept } from '@/kit/device/storage';

const KEY = 'dividend-boards';
const FORMAT = 1;

/** Each board's objects. */
export type KeptBoards = readonly (readonly string[])[];

function isBoard(value: unknown): value is string[] {
  return (
    Array.isArray(value) &&
    value.length === OBJECTS_ON_A_BOARD &&
    value.every((one) => typeof one === 'string')
  );
}

/** Null for anything that is damaged, or that a later release wrote in another format. */
export function keptBoardsIn(stored: unknown): KeptBoards | null {
  const { format, boards } = (stored ?? {}) as { format?: unknown; boards?: unknown };
  if (format !== FORMAT || !Array.isArray(boards)) return null;
  return boards.length > 0 && boards.every(isBoard) ? boards : null;
}

/** Keeps them on this device in place of any others. False if they will not outlast the page. */
export function keepBoards(boards: readonly Board[]): boolean {
  keep(KEY, { format: FORMAT, boards: boards.map(({ objects }) => objects) });
  return isShelved(KEY);
}

export function forgetBoards(): void {
  keep(KEY, null);
}

export function useKeptBoards(): KeptBoards | null {
  const [stored] = useKept<unknown>(KEY);
  return useMemo(() => keptBoardsIn(stored), [stored]);
}

/** In the one form that the server takes as it stands, with no guess about its layout. */
export function asFile(boards: KeptBoards): string {
  return JSON.stringify(boards);
}
