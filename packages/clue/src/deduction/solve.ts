import { CARDS, type Card } from '../cards';
import { handsOf } from './constraints';
import { countDeals } from './count';
import { holdersOf, type Holder, type Position } from './facts';
import { cardAt, solutionAt } from './numbering';
import { applySimpleRules } from './simple-rules';
import { cellNumber, emptyTally, type Tally, type Weights } from './tally';

export interface Odds {
  /** How many deals agree with the position. If none does, all odds are 0. */
  readonly deals: number;
  /** The share of those deals that give the card to the holder: exactly 0 or 1 when certain. */
  readonly cards: Readonly<Record<Card, Readonly<Record<Holder, number>>>>;
  /** The envelopes that are still possible, likeliest first. */
  readonly solutions: readonly { readonly cards: readonly Card[]; readonly odds: number }[];
}

/** Null if the count could take a graph of more than `mostEdges`. */
export function tallyWithin(
  position: Position,
  mostEdges: number,
  weights?: Weights,
): Tally | null {
  const hands = handsOf(position);
  if (!applySimpleRules(hands)) return emptyTally(hands.length);
  return countDeals(hands, mostEdges, weights);
}

export function tallyOf(position: Position, weights?: Weights): Tally {
  const tally = tallyWithin(position, Infinity, weights);
  if (!tally) throw new Error('A count with no limit gave up.');
  return tally;
}

export function oddsOf(position: Position, tally: Tally): Odds {
  const share = (deals = 0): number => (deals === 0 ? 0 : deals / tally.deals);
  const holders = holdersOf(position);
  const row = (card: number): Record<Holder, number> =>
    Object.fromEntries(holders.map((id, at) => [id, share(tally.cells[cellNumber(at, card)])]));
  const solutions: { cards: Card[]; odds: number }[] = [];
  tally.solutions.forEach((deals, number) => {
    if (deals > 0) solutions.push({ cards: solutionAt(number).map(cardAt), odds: share(deals) });
  });
  return {
    deals: tally.deals,
    cards: Object.fromEntries(CARDS.map((card, number) => [card, row(number)])) as Odds['cards'],
    solutions: solutions.sort((a, b) => b.odds - a.odds),
  };
}

/** The exact odds of every cell of the notebook. */
export function solve(position: Position): Odds {
  return oddsOf(position, tallyOf(position));
}
