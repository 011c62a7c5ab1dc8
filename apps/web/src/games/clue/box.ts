import { BOT_LEVELS, type ClueShape } from '@parlour/clue/rules';
import { BOX } from '@words/clue-box';
import { lazy } from 'react';
import type { Box } from '@/table/screens';
import { ClueLid } from './lid';

export const box: Box<ClueShape> = {
  id: 'clue',
  Lid: ClueLid,
  label(read) {
    const t = read(BOX);
    return {
      title: t('title'),
      blurb: t('blurb'),
      players: t('players'),
      botLevels: BOT_LEVELS.map((level) => ({ level, name: t(`levels.${level}`) })),
    };
  },
  Solo: lazy(async () => ({ default: (await import('./lobby/solo')).Solo })),
  open: () => import('./screens'),
};
