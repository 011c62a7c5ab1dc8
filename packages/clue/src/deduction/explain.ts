import { argue } from './argument/argue';
import type { Explanation, Line } from './argument/lines';
import { seenIn } from './argument/seen';
import type { Cell, Claim, Position } from './facts';
import { neededFacts, proves } from './needed-facts';

/** Null if the cell is not certain. The position must be possible. */
export function explain(position: Position, { card, holder }: Cell): Explanation | null {
  const claim = [true, false]
    .map((holds): Claim => ({ card, holder, holds }))
    .find((each) => proves(position, each));
  return claim ? (argue(position, claim) ?? byCases(position, claim)) : null;
}

/** The last resort: the facts that it needs, and no argument. */
function byCases(position: Position, claim: Claim): Explanation {
  const { holder, card, holds } = claim;
  const seen = seenIn(neededFacts(position, claim)).map((statement): Line => ({
    ...statement,
    from: [],
    cells: [],
    supposed: false,
  }));
  const from = [...seen.keys()];
  const step = { type: 'step', rule: 'cases', holder, cards: [card], holds } as const;
  return { claim, lines: [...seen, { ...step, from, cells: [], supposed: false }] };
}
