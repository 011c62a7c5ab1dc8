import { lazy } from 'react';
import type { GameScreens } from '@/games/screens';
import { Comparison } from './history/comparison';
import { HistoryLine, Review } from './history/past-session';
import { Settings } from './lobby/settings';
import { Player } from './player';
import { Rules } from './rules';
import { Table } from './table';
import { REFUSALS } from './words/refusals';

export const screens: GameScreens = {
  Player,
  Watcher: Player,
  Table,
  Settings,
  refusals: REFUSALS,
  Rules,
  HistoryLine,
  Review,
  Comparison,
  PrintKit: lazy(async () => ({ default: (await import('./print/print-kit')).PrintKit })),
};
