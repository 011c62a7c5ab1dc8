import { useEffect, useState } from 'react';
import { keep, recall, useKept } from '@/kit/device/storage';
import { useGame } from '../game';
import { useRoom } from '../room';
import type { Tab } from './tabs';

/** Cards picked for the decision at hand. They outlast a reload, and are forgotten after it. */
export function usePicks<Picks>(
  purpose: 'suggestion' | 'accusation',
): [Picks | null, (picks: Picks | null) => void] {
  const { turn } = useGame().table;
  const [kept, setKept] = useKept<{ turn: number; picks: Picks | null }>(
    `clue-${purpose}:${useRoom().view.room.code}`,
  );
  // Picks of a later turn are those of another tab, which is ahead of this one.
  const past = kept !== null && kept.turn < turn;
  useEffect(() => {
    if (past) setKept(null);
  }, [past, setKept]);
  return [kept?.turn === turn ? kept.picks : null, (picks) => setKept({ turn, picks })];
}

/** The open tab, which outlasts a reload. A new game and a verdict each go back to the board. */
export function useTab(): [Tab, (tab: Tab) => void] {
  const { table, me, number } = useGame();
  const key = `clue-tab:${useRoom().view.room.code}`;
  const stage = `${number} ${table.phase === 'over' ? 'over' : me?.solution ? 'out' : 'in'}`;
  // Read only once, so that two windows can show two tabs.
  const [chosen, setChosen] = useState(() => recall<{ stage: string; tab: Tab }>(key));
  const choose = (tab: Tab): void => {
    setChosen({ stage, tab });
    keep(key, { stage, tab });
  };
  return [chosen?.stage === stage ? chosen.tab : 'table', choose];
}
