import { LANGUAGES, type DividendShape } from '@parlour/dividend/table';
import { BOX } from '@words/dividend-box';
import { wantedAmong } from '@/kit/language';
import type { Box } from '@/table/screens';
import { DividendLid } from './lid';

export const box: Box<DividendShape> = {
  id: 'dividend',
  Lid: DividendLid,
  label(read) {
    const t = read(BOX);
    return { title: t('title'), blurb: t('blurb'), players: t('players') };
  },
  propose() {
    const wanted = wantedAmong(LANGUAGES);
    return { language: LANGUAGES.find((language) => language === wanted) };
  },
  hasLedger: true,
  open: () => import('./screens'),
};
