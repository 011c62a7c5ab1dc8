import type { ClueShape } from '@parlour/clue/rules';
import { REFUSALS } from '@words/clue';
import { lazy } from 'react';
import type { GameScreens } from '@/table/screens';
import { HistoryLine } from './history';
import { LiveSettings, Settings } from './lobby/settings';
import { Character, Suspects } from './lobby/suspects';
import { Outcome } from './outcome';
import { Player } from './player';
import { Rules } from './rules';
import { script } from './show/script';
import { Backstage, Table } from './table';
import { inGameTheme, inRoomTheme, underQuestion } from './themed';

export const screens: GameScreens<ClueShape> = {
  Player: inRoomTheme(Player),
  Table: inRoomTheme(Table),
  Watcher: inRoomTheme(Player),
  script,
  Backstage,
  Settings: inRoomTheme(Settings),
  LobbyExtras: inRoomTheme(Suspects),
  LiveSettings,
  Character: inRoomTheme(Character),
  refusals: REFUSALS,
  Rules: inRoomTheme(Rules),
  HistoryLine: inGameTheme(HistoryLine),
  Outcome,
  Review: lazy(async () => {
    const { Review } = await import('./review/review');
    return { default: inGameTheme(underQuestion(Review)) };
  }),
  PrintKit: lazy(async () => ({ default: (await import('./print/notepad')).Notepad })),
};
