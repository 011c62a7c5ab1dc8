import type { ClueMe, ClueSettings, ClueTable } from '@parlour/clue/rules';
import { useRoom } from './room';

export interface Game {
  readonly table: ClueTable;
  readonly settings: ClueSettings;
  /** Null for whoever holds no cards in this game. */
  readonly me: (ClueMe & { readonly seat: string }) | null;
  /** Tells this game from the room's others, in what a device keeps about it. */
  readonly number: number;
}

/** The game that the room is playing, or has just finished. */
export function useGame(): Game {
  const { room, table, me } = useRoom().view;
  if (!table) throw new Error('This screen belongs to a game that has started.');
  return {
    table,
    settings: room.settings,
    me: me?.hand && me.seat !== null ? { ...me, seat: me.seat } : null,
    number: room.played + (room.status === 'finished' ? 0 : 1),
  };
}
