import { suspectOf, type Place } from '@parlour/clue/rules';
import { useMemo, type ReactNode } from 'react';
import { Board, latestMove, type BoardProps } from '../board/board';
import { useGame } from '../game';

export const NOWHERE: readonly Place[] = [];

/** The board of the game in play. */
export function LiveBoard({
  lit = NOWHERE,
  onPick,
}: Pick<BoardProps, 'lit' | 'onPick'>): ReactNode {
  const { table, settings } = useGame();
  const { log, players } = table;
  const move = useMemo(
    () => latestMove(log, players, settings.movement),
    [log, players, settings.movement],
  );
  return (
    <Board
      tokens={table.tokens}
      weapons={table.weapons}
      active={table.phase === 'over' ? null : suspectOf(players, table.current)}
      move={move}
      lit={lit}
      onPick={onPick}
    />
  );
}
