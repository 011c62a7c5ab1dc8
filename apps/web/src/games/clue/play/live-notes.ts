import { positionOf } from '@parlour/clue/deduction';
import { assistOf } from '@parlour/clue/rules';
import { useMemo } from 'react';
import { useNameOf } from '@/table';
import { useGame } from '../game';
import type { Column } from '../notebook/grid';
import { useNotes, type Notes } from '../notebook/notes';
import { useRoom } from '../room';
import { usePencil } from './pencil';

/** This viewer's notebook of the game in play. */
export function useLiveNotes(): Notes {
  const { table, settings, me } = useGame();
  const assist = assistOf(settings, me?.seat ?? null);
  const { players, log, asking } = table;
  const { seat, hand, seen } = me ?? {};
  // A wrong accuser's look in the envelope stays face down: in the notebook a neighbour would see it.
  const solution = (table.phase === 'over' && me?.solution) || null;
  const position = useMemo(
    () =>
      positionOf(
        { players, log, asking },
        seat && hand && seen ? { seat, hand, seen, solution } : null,
      ),
    [players, log, asking, seat, hand, seen, solution],
  );
  const voice = { viewer: seat ?? null, addressed: true, nameOf: useNameOf() };
  return useNotes(position, voice, assist, usePencil());
}

export function useColumns(): readonly Column[] {
  const { names } = useRoom().view.room;
  const { players } = useGame().table;
  return useMemo(
    () => players.map(({ seat, suspect }) => ({ seat, suspect, name: names[seat] ?? '?' })),
    [players, names],
  );
}
