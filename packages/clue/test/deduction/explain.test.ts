import { describe, expect, test } from 'vitest';
import { CARDS, type Card } from '../../src/cards';
import { explain, solve, type Claim, type Fact, type Position } from '../../src/deduction';
import { handsOf } from '../../src/deduction/constraints';
import { findDeal } from '../../src/deduction/find-deal';
import { randomPosition } from './games';

/** Judged by counting deals, which explanations do not use. */
function proves({ players }: Position, facts: readonly Fact[], { card, holder, holds }: Claim) {
  const denial: Fact = { type: holds ? 'lacks' : 'has', holder, card };
  return solve({ players, facts: [...facts, denial] }).deals === 0;
}

function* explanations(seeds: number, questionsEach: number) {
  for (let seed = 0; seed < seeds; seed++) {
    const seats = 3 + (seed % 4);
    const { position } = randomPosition(seed, seats, seats * questionsEach, seed % 5 === 4);
    const { cards } = solve(position);
    for (const card of CARDS) {
      for (const [holder, odds] of Object.entries(cards[card])) {
        yield { position, odds, explanation: explain(position, { card, holder }) };
      }
    }
  }
}

describe('an explanation', () => {
  test('of the rule book’s example cites the answer and the two cards held', () => {
    const players = ['Ann', 'Bo', 'Cy'].map((id) => ({ id, cards: 6 }));
    const held = (card: Card): Fact => ({ type: 'has', holder: 'Ann', card });
    const showed: Fact = {
      type: 'showed',
      entry: 4,
      holder: 'Bo',
      by: 'Cy',
      cards: ['plum', 'rope', 'hall'],
    };
    const facts = [held('plum'), held('knife'), held('hall'), showed];
    expect(explain({ players, facts }, { card: 'rope', holder: 'Bo' })?.lines).toEqual([
      showed,
      held('plum'),
      held('hall'),
      { type: 'step', rule: 'only-one-to-show', holder: 'Bo', cards: ['rope'], holds: true },
    ]);
  });

  test('cites one suggestion that everyone passed rather than several that some did', () => {
    const players = ['Ann', 'Bo', 'Cy'].map((id) => ({ id, cards: 6 }));
    const pass = (entry: number, holder: string, room: Card): Fact => ({
      type: 'passed',
      entry,
      holder,
      by: 'Ann',
      cards: ['plum', 'rope', room],
    });
    const own: Fact = { type: 'lacks', holder: 'Ann', card: 'plum' };
    const together = [pass(2, 'Bo', 'study'), pass(2, 'Cy', 'study')];
    const facts = [own, pass(1, 'Bo', 'hall'), ...together];
    expect(explain({ players, facts }, { card: 'plum', holder: 'envelope' })?.facts).toEqual([
      own,
      ...together,
    ]);
  });

  test('exists for just the certain cells, and its facts prove the claim and each step', () => {
    const rules = new Set<string>();
    for (const { position, odds, explanation } of explanations(8, 4)) {
      expect(explanation?.claim.holds).toBe(odds % 1 === 0 ? odds === 1 : undefined);
      if (!explanation) continue;
      const { facts, claim, lines } = explanation;
      expect(position.facts).toEqual(expect.arrayContaining([...facts]));
      expect(proves(position, facts, claim)).toBe(true);

      const read: Fact[] = [];
      for (const line of lines) {
        if (line.type !== 'step') read.push(line);
        else {
          rules.add(line.rule);
          for (const card of line.cards)
            expect(proves(position, read, { ...line, card })).toBe(true);
        }
      }
      expect(new Set(read)).toEqual(new Set(facts));
    }
    expect([...rules]).toEqual(expect.arrayContaining(['cases', 'hand-full', 'nowhere-else']));
  });

  test('has no more facts than the shortest list that proves the claim', () => {
    const subsets = (facts: readonly Fact[], size: number): Fact[][] =>
      size === 0
        ? [[]]
        : facts.flatMap((fact, at) =>
            subsets(facts.slice(at + 1), size - 1).map((rest) => [fact, ...rest]),
          );
    let checked = 0;
    for (const { position, explanation } of explanations(6, 3)) {
      if (explanation?.facts.length !== 3) continue;
      const { card, holder, holds } = explanation.claim;
      const denial: Fact = { type: holds ? 'lacks' : 'has', holder, card };
      const loophole = (facts: Fact[]) =>
        findDeal(handsOf({ ...position, facts: [...facts, denial] }));
      expect(subsets(position.facts, 2).every(loophole)).toBe(true);
      expect(explanation.fewest).toBe(true);
      checked++;
    }
    expect(checked).toBeGreaterThan(5);
  });
});
