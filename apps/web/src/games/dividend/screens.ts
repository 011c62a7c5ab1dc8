import type { DividendShape } from '@parlour/dividend/table';
import { REFUSALS } from '@words/dividend';
import { lazy } from 'react';
import type { GameScreens } from '@/table/screens';
import { Comparison } from './history/comparison';
import { Outcome } from './history/outcome';
import { HistoryLine, Review } from './history/past-session';
import { LanguageNotice } from './lobby/language-notice';
import { offer } from './lobby/offer';
import { Settings } from './lobby/settings';
import { Player } from './player';
import { holders, remedy } from './remedy';
import { ClockSetting } from './room';
import { Rules } from './rules';
import { script } from './show/script';
import { Backstage, Table } from './table';

export const screens: GameScreens<DividendShape> = {
  Player,
  Watcher: Player,
  Table,
  script,
  Backstage,
  Settings,
  offer,
  LobbyNotice: LanguageNotice,
  remedy,
  holders,
  LiveSettings: ClockSetting,
  refusals: REFUSALS,
  Rules,
  HistoryLine,
  Outcome,
  Review,
  Comparison,
  PrintKit: lazy(async () => ({ default: (await import('./print/print-kit')).PrintKit })),
};
