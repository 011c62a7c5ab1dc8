import type { BotView } from '@parlour/engine';
import { describe, expect, test } from 'vitest';
import { play } from '../../scripts/simulation';
import { think } from '../../src/bots';
import { CARDS, type Card } from '../../src/cards';
import { positionOf, solve, type Position } from '../../src/deduction';
import { handsOf } from '../../src/deduction/constraints';
import { findDeal } from '../../src/deduction/find-deal';
import { tallyOf, tallyWithin } from '../../src/deduction/solve';
import type { ClueShape } from '../../src/rules';
import { everyDeal, rambler, randomPosition } from './games';

const sixHands = Array.from({ length: 6 }, (_, index) => ({ id: `p${index}`, cards: 3 }));

describe('the solver', () => {
  test('counts every deal of a fresh game, to the last one', () => {
    const odds = solve({ players: sixHands, facts: [] });
    expect(odds.deals).toBe(324 * 137_225_088_000);
    expect(odds.solutions).toHaveLength(324);
    expect(odds.cards.hall.envelope).toBe(1 / 9);
  });

  test.each([3, 4, 5, 6])('equals brute force late in a game of %i', (seats) => {
    for (let seed = 0; seed < 6; seed++) {
      const { position } = randomPosition(seed, seats, seats * 6);
      const deals = everyDeal(position);
      const odds = solve(position);
      const share = (matching: typeof deals) => matching.length / deals.length;
      expect(odds.deals).toBe(deals.length);
      for (const card of CARDS) {
        for (const [holder, chance] of Object.entries(odds.cards[card])) {
          expect(chance).toBe(share(deals.filter((deal) => deal[holder]!.includes(card))));
        }
      }
      expect(odds.solutions).toHaveLength(new Set(deals.map((deal) => String(deal.envelope))).size);
      for (const { cards, odds: chance } of odds.solutions) {
        expect(chance).toBe(share(deals.filter((deal) => String(deal.envelope) === String(cards))));
      }
    }
  });

  test('weighs each deal by its cells, as brute force does', () => {
    const { position } = randomPosition(3, 4, 16);
    const holders = ['p0', 'p1', 'p2', 'p3', 'envelope'];
    const weights = Array.from({ length: holders.length * 21 }, (_, cell) => 1 + (cell % 4));
    const cellsOf = (deal: Record<string, Card[]>) =>
      holders.flatMap((id, at) => deal[id]!.map((card) => at * 21 + CARDS.indexOf(card)));
    const weigh = (deals: number[][]) =>
      deals.reduce((sum, cells) => sum + cells.reduce((all, cell) => all * weights[cell]!, 1), 0);
    const deals = everyDeal(position).map(cellsOf);
    const tally = tallyOf(position, weights);
    tally.cells.forEach((share, cell) => {
      const expected = weigh(deals.filter((cells) => cells.includes(cell))) / weigh(deals);
      expect(share / tally.deals).toBeCloseTo(expected, 12);
    });
    expect(tally.solutions.reduce((sum, share) => sum + share)).toBe(tally.deals);
  });

  test('gives up on a count that is over its limit on work', () => {
    expect(tallyWithin({ players: sixHands, facts: [] }, 10_000)).toBeNull();
    expect(tallyWithin({ players: sixHands, facts: [] }, 100_000)).not.toBeNull();
  });

  test('finds a deal exactly when it counts one', () => {
    const verdicts = new Set<boolean>();
    for (let seed = 0; seed < 300; seed++) {
      const { position } = randomPosition(seed, 3 + (seed % 4), 18);
      const rumours = randomPosition(seed + 1000, 3 + (seed % 4), 2, true).position.facts;
      const muddled = { ...position, facts: [...position.facts, ...rumours] };
      const possible = solve(muddled).deals > 0;
      expect(findDeal(handsOf(muddled)) !== null).toBe(possible);
      verdicts.add(possible);
    }
    expect(verdicts.size).toBe(2);
  });

  test('sees that three answers with no card in common fill a hand of three', () => {
    const answers = [
      ['plum', 'rope', 'hall'],
      ['green', 'knife', 'study'],
      ['white', 'wrench', 'lounge'],
    ] as const;
    const position: Position = {
      players: sixHands,
      facts: answers.map((cards, entry) => ({
        type: 'showed',
        entry,
        holder: 'p1',
        by: 'p0',
        cards,
      })),
    };
    expect(solve(position).cards.kitchen.p1).toBe(0);
  });

  test('never rules out the true deal, in 2,000 games at every size and setting', () => {
    for (let seed = 0; seed < 2000; seed++) {
      const contestant = { level: 'sleuth', think: seed % 25 ? rambler : think };
      const answers = seed % 3 ? 'first' : 'everyone';
      const views: BotView<ClueShape>[] = [];
      const end = play({
        contestants: Array(3 + (seed % 4)).fill(contestant),
        seed,
        settings: { answers },
        watch: (_, view) => views.push(view),
      });
      const { table, me, seat } = views.at(-1 - (seed % Math.ceil(views.length / 2)))!;
      const { cards, solutions } = solve(positionOf(table, seed % 7 ? { ...me, seat } : null));
      const deal = Object.entries({ ...end.hands, envelope: end.envelope });
      const odds = deal.flatMap(([holder, hand]) => hand.map((card) => cards[card][holder]!));
      expect(Math.min(...odds)).toBeGreaterThan(0);
      expect(solutions.some((each) => String(each.cards) === String(end.envelope))).toBe(true);
    }
  });
});

describe('a view’s position', () => {
  const players = ['a', 'b', 'c'].map(
    (seat) => ({ seat, suspect: 'plum', cards: 6, out: false }) as const,
  );
  const cards = ['plum', 'rope', 'hall'] as const;
  const asked = { type: 'suggestion', by: 'a', cards, passed: [], shownBy: null } as const;
  const neverIn = (position: Position, holder: string) =>
    solve({
      ...position,
      facts: [
        ...position.facts,
        ...cards.map((card) => ({ type: 'lacks', holder, card }) as const),
      ],
    }).deals === 0;

  test('knows that whoever is being asked has one of the cards', () => {
    expect(neverIn(positionOf({ players, log: [asked], asking: 'b' }, null), 'b')).toBe(true);
    expect(neverIn(positionOf({ players, log: [asked], asking: null }, null), 'b')).toBe(false);
  });

  test('counts everyone who showed', () => {
    const log = [{ ...asked, shownBy: 'b', alsoShownBy: ['c'] }];
    expect(neverIn(positionOf({ players, log, asking: null }, null), 'c')).toBe(true);
  });

  test('loses one solution to a wrong accusation, and all but one for the accuser', () => {
    const log = [{ type: 'accusation', by: 'a', cards, correct: false } as const];
    const table = { players, log, asking: null };
    expect(solve(positionOf(table, null)).solutions).toHaveLength(323);
    const hand = ['scarlet', 'white', 'knife', 'study', 'lounge', 'kitchen'] as const;
    const solution = ['green', 'rope', 'hall'] as const;
    expect(solve(positionOf(table, { seat: 'a', hand, seen: [], solution })).solutions).toEqual([
      { cards: solution, odds: 1 },
    ]);
  });
});
