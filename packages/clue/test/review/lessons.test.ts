import { seededChance } from '@parlour/engine';
import { describe, expect, test } from 'vitest';
import { CARDS, type Card, type Trio } from '../../src/cards';
import type { Fact, Position } from '../../src/deduction';
import { record } from '../../src/record';
import { lessonsOf, type Lesson } from '../../src/review';
import { withTitles } from '../../src/review/lessons';
import { scalesFor } from '../../src/review/worth';
import type { Answers } from '../../src/views';
import { botGame, everyDeal, randomPosition } from '../deduction/games';

/** The same measure over every deal and every choice of card, for p0. */
function exactWorth(position: Position, answers: Answers, question: Trio, deals: Deal[]): number {
  const seen = position.facts.flatMap((fact) => (fact.type === 'shown' ? fact.card : []));
  const outcomes = deals.flatMap((deal) => {
    let replies = [''];
    for (const { id } of position.players.slice(1)) {
      const held = question.filter((card) => deal[id]!.includes(card));
      const again = held.filter((card) => seen.includes(card));
      const choice = again.length > 0 ? again : held;
      if (held.length === 0) continue;
      replies = replies.flatMap((reply) => choice.map((card) => `${reply} ${id}:${card}`));
      if (answers === 'first') break;
    }
    return replies.map((reply) => ({ reply, deal, weight: 1 / replies.length }));
  });
  const weight = (some: typeof outcomes) => some.reduce((sum, each) => sum + each.weight, 0);
  const doubt = (some: typeof outcomes) =>
    CARDS.map((card) => weight(some.filter(({ deal }) => deal.envelope!.includes(card))))
      .filter((part) => part > 0)
      .reduce((sum, part) => sum - part * Math.log(part / weight(some)), 0);
  const left = [...new Set(outcomes.map(({ reply }) => reply))].map((reply) =>
    doubt(outcomes.filter((outcome) => outcome.reply === reply)),
  );
  return 1 - left.reduce((sum, part) => sum + part) / doubt(outcomes);
}
type Deal = Record<string, Card[]>;

describe('the worth of a question', () => {
  const { position } = randomPosition(2, 4, 12);
  const deals = everyDeal(position);

  test.each(['first', 'everyone'] as const)(
    'is near the exact one, with answers from %s',
    (answers) => {
      const weigh = scalesFor(position, 'p0', answers, seededChance(1));
      const worths = [0, 1, 2, 3, 4, 5].map((at) => {
        const question = [CARDS[at], CARDS[6 + ((at * 5) % 6)], CARDS[12 + at]] as unknown as Trio;
        const exact = exactWorth(position, answers, question, deals);
        expect(Math.abs(weigh(question) - exact)).toBeLessThan(0.015);
        return exact;
      });
      expect(Math.max(...worths) - Math.min(...worths)).toBeGreaterThan(0.1);
    },
  );

  test('is nothing when the next player can show again a card that you have seen', () => {
    const players = ['Ann', 'Bo', 'Cy'].map((id) => ({ id, cards: 6 }));
    const facts: Fact[] = [{ type: 'shown', entry: 0, holder: 'Ann', card: 'rope' }];
    const weigh = (asker: string) =>
      scalesFor({ players, facts }, asker, 'first', seededChance(1))(['plum', 'rope', 'hall']);
    expect(weigh('Cy')).toBe(0);
    expect(weigh('Bo')).toBeGreaterThan(0.01);
  });
});

describe('a player’s questions', () => {
  const game = record(botGame(['novice', 'novice', 'novice', 'novice'], 4));
  const { lessons, best, mostWasted } = lessonsOf(game, 's0');
  const gap = ({ asked, better }: Lesson) => (better ?? asked).worth - asked.worth;

  test('are each set beside a better one in the same room, if there was one', () => {
    expect(lessons.map(({ asked }) => asked.cards)).toEqual(
      game.log.flatMap((said) =>
        said.type === 'suggestion' && said.by === 's0' ? [said.cards] : [],
      ),
    );
    const bettered = lessons.filter(({ better }) => better);
    expect(bettered.length).toBeGreaterThan(1);
    for (const { asked, better } of bettered) {
      expect(better!.cards[2]).toBe(asked.cards[2]);
      expect(better!.worth).toBeGreaterThan(asked.worth);
    }
  });

  test('have a best and a most wasted', () => {
    const others = lessons.filter((lesson) => lesson !== best);
    expect(gap(mostWasted!)).toBe(Math.max(...others.map(gap)));
    expect(best!.asked.worth).toBe(Math.max(...lessons.map(({ asked }) => asked.worth)));
  });

  test('have a most wasted that never scores above the best, though the best fell furthest short', () => {
    const scored = (asked: number, better: number) => ({
      ...lessons[0]!,
      asked: { ...lessons[0]!.asked, worth: asked },
      better: { ...lessons[0]!.asked, worth: better },
    });
    const turns = [scored(0.1, 0.15), scored(0.3, 0.9), scored(0.2, 0.4)];
    expect(withTitles(turns)).toMatchObject({ best: turns[1], mostWasted: turns[2] });
  });

  test('are judged with no hindsight', () => {
    const { entry } = lessons[2]!;
    const blind = {
      ...game,
      log: game.log.slice(0, entry + 1),
      hands: { s0: game.hands.s0! },
      shown: game.shown.filter((shown) => shown.entry < entry && shown.to === 's0'),
    };
    expect(lessonsOf(blind, 's0').lessons).toEqual(lessons.slice(0, 3));
  });

  test('are worth nothing, and not wasted, once the answer could be known', () => {
    const { winner, log } = game;
    const again = log.find((said) => said.type === 'suggestion' && said.by === winner)!;
    const late = lessonsOf({ ...game, log: [...log.slice(0, -1), again] }, winner!);
    expect(late.lessons[0]).toMatchObject({ knewAlready: false, poorRoom: false });
    expect(late.lessons.at(-1)).toMatchObject({
      knewAlready: true,
      poorRoom: true,
      asked: { worth: 0 },
      better: null,
    });
  });
});
