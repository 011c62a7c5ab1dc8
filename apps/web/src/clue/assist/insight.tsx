import { positionOf, type Odds } from '@parlour/clue/deduction';
import { CARDS, type Certainties } from '@parlour/clue/rules';
import { useMemo } from 'react';
import { useNameOf } from '@/room/context';
import { useGame } from '../game';
import type { Insight } from '../notebook/notes';
import { useReasoning } from './reasoning';
import { Why } from './why';

/** What follows from this viewer's own view. Null unless assist is full, and until it is worked out. */
export function useInsight(): Insight | null {
  const { table, me, settings } = useGame();
  const nameOf = useNameOf();
  const full = settings.assist === 'full';
  const { answer } = useReasoning('odds', full ? positionOf(table, me) : null);
  const certain = useMemo(() => answer && certaintiesIn(answer.output), [answer]);
  if (!full || !answer || !certain) return null;

  const voice = { viewer: me?.seat ?? null, addressed: true, nameOf, log: table.log };
  return {
    certain,
    odds: answer.output.cards,
    explain: (card, holder) => (
      <Why position={answer.input} odds={answer.output} cell={{ card, holder }} voice={voice} />
    ),
  };
}

export function certaintiesIn({ cards }: Odds): Certainties {
  const settled = (row: Readonly<Record<string, number>>): Record<string, 'yes' | 'no'> =>
    Object.fromEntries(
      Object.entries(row)
        .filter(([, odds]) => odds === 0 || odds === 1)
        .map(([holder, odds]) => [holder, odds === 1 ? 'yes' : 'no']),
    );
  return Object.fromEntries(CARDS.map((card) => [card, settled(cards[card])]));
}
