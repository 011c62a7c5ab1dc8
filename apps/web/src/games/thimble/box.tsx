import type { ThimbleShape } from '@parlour/thimble';
import { BOX } from '@words/thimble-box';
import { Lid } from '@/kit/lid';
import type { Box } from '@/table/screens';

export const box: Box<ThimbleShape> = {
  id: 'thimble',
  Lid: () => (
    <Lid ground="#27324f">
      <path d="M62 70l6-40a12 12 0 0 1 24 0l6 40z" fill="var(--brass)" />
    </Lid>
  ),
  label(read) {
    const t = read(BOX);
    return { title: t('title'), blurb: t('blurb'), players: t('players') };
  },
  open: () => import('./screens'),
};
