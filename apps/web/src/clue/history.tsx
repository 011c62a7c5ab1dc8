import type { ClueSummary } from '@parlour/clue/rules';
import type { FinishedGame } from '@parlour/protocol';
import type { ReactNode } from 'react';
import { isolate, useText } from '@/i18n';
import { useCardNames } from './cards/names';
import { PLAY } from './play/messages';

export function HistoryLine({ game }: { readonly game: FinishedGame }): ReactNode {
  const t = useText(PLAY);
  const cards = useCardNames();
  const { winner, solution, turns } = game as FinishedGame & ClueSummary;
  return (
    <>
      {winner !== null && t('history', { name: isolate(game.names[winner] ?? '?'), turns })}{' '}
      {t('itWas', { trio: cards.trio(solution) })}
    </>
  );
}
