import type { ClueShape } from '@parlour/clue/rules';
import { PLAY } from '@words/clue';
import type { ReactNode } from 'react';
import { isolate, useText } from '@/kit/language';
import type { Summarised } from '@/table/screens';
import { useCardNames } from './cards/names';

export function HistoryLine({ game }: { readonly game: Summarised<ClueShape> }): ReactNode {
  const t = useText(PLAY);
  const cards = useCardNames();
  const { winner, solution, turns } = game;
  return (
    <>
      {winner !== null && t('history', { name: isolate(game.names[winner] ?? '?'), turns })}{' '}
      {t('itWas', { trio: cards.trio(solution) })}
    </>
  );
}
