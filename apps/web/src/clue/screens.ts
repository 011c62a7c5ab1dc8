import { lazy } from 'react';
import type { GameScreens } from '@/games/screens';
import { HistoryLine } from './history';
import { LiveSettings, Settings } from './lobby/settings';
import { Character, Suspects } from './lobby/suspects';
import { Player } from './player';
import { REFUSALS } from './refusals';
import { Rules } from './rules';
import { Table } from './table';

export const screens: GameScreens = {
  Player,
  Table,
  Watcher: Player,
  Settings,
  LobbyExtras: Suspects,
  LiveSettings,
  Character,
  refusals: REFUSALS,
  Rules,
  HistoryLine,
  Review: lazy(async () => ({ default: (await import('./review/review')).Review })),
  PrintKit: lazy(async () => ({ default: (await import('./print/notepad')).Notepad })),
};
