import { describe, expect, test } from 'vitest';
import { viewpointsIn } from '../../scripts/deduced-cells';
import { CARDS, type Card } from '../../src/cards';
import {
  argue,
  explain,
  lastSteps,
  rulesIn,
  solve,
  swayOf,
  type Explanation,
  type Fact,
  type Line,
  type Position,
} from '../../src/deduction';
import { denialOf } from '../../src/deduction/facts';
import { neededFacts } from '../../src/deduction/needed-facts';
import { faultIn } from './checker';
import { randomPosition } from './games';

const THREE = ['Ann', 'Bo', 'Cy'].map((id) => ({ id, cards: 6 }));
const SIX = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'].map((id) => ({ id, cards: 3 }));

const has = (holder: string, ...cards: Card[]) =>
  cards.map((card): Fact => ({ type: 'has', holder, card }));
const showed = (entry: number, holder: string, ...cards: Card[]): Fact => ({
  type: 'showed',
  entry,
  holder,
  by: 'Ann',
  cards,
});
const passed = (entry: number, holders: string[], ...cards: Card[]) =>
  holders.map((holder): Fact => ({ type: 'passed', entry, holder, by: 'Ann', cards }));

const nameOf = (line: Line) =>
  'rule' in line ? line.rule : line.type === 'seen' ? line.facts[0].type : line.type;

function checked(position: Position, holder: string, card: Card): Explanation {
  const explanation = explain(position, { holder, card })!;
  expect(faultIn(explanation, position)).toBeNull();
  return explanation;
}

const RANDOM = Array.from({ length: 60 }, (_, seed) => {
  const seats = 3 + (seed % 4);
  const { position } = randomPosition(seed, seats, seats * (3 + (seed % 3)), seed % 5 === 4);
  const { cards } = solve(position);
  return CARDS.flatMap((card) =>
    Object.entries(cards[card]).map(([holder, odds]) => ({
      position,
      odds,
      explanation: explain(position, { card, holder }),
    })),
  );
}).flat();
const EXPLAINED = RANDOM.flatMap(({ explanation, position }) =>
  explanation ? { ...explanation, position } : [],
);

const USED_UP: Position = {
  players: SIX,
  facts: [...has('Ed', 'wrench', 'plum'), showed(1, 'Ed', 'green', 'revolver', 'conservatory')],
};
/** Bo and Cy share Mrs. White and the rope between them. */
const SHARED: Position = {
  players: SIX,
  facts: [
    ...has('Ann', 'hall'),
    showed(1, 'Bo', 'white', 'rope', 'hall'),
    showed(2, 'Cy', 'white', 'rope', 'hall'),
  ],
};

describe('an explanation', () => {
  test('of the rule book’s example cites the answer and the two cards held', () => {
    const answer = showed(4, 'Bo', 'plum', 'rope', 'hall');
    const facts = [...has('Ann', 'plum', 'knife', 'hall'), answer];
    expect(checked({ players: THREE, facts }, 'Bo', 'rope').lines).toMatchObject([
      { facts: [answer] },
      { facts: has('Ann', 'plum', 'hall') },
      { rule: 'only-one-to-show', holder: 'Bo', cards: ['rope'], holds: true, from: [0, 1] },
    ]);
  });

  test('cites one suggestion that everyone passed rather than several that some did', () => {
    const together = passed(2, ['Bo', 'Cy'], 'plum', 'rope', 'study');
    const own: Fact = { type: 'lacks', holder: 'Ann', card: 'plum' };
    const facts = [own, ...passed(1, ['Bo'], 'plum', 'rope', 'hall'), ...together];
    expect(checked({ players: THREE, facts }, 'envelope', 'plum').lines).toMatchObject([
      { facts: [own] },
      { facts: together, cards: ['plum'] },
      { rule: 'nowhere-else' },
    ]);
  });

  test('counts a hand as used up by its known cards and an answer', () => {
    expect(checked(USED_UP, 'Ed', 'kitchen').lines.at(-1)).toMatchObject({
      rule: 'hand-used-up',
      counted: ['plum', 'wrench'],
      answers: [['green', 'revolver', 'conservatory']],
    });
  });

  test('counts several answers once the card that they share is ruled out', () => {
    const facts = [
      ...has('Ann', 'hall'),
      showed(1, 'Ed', 'green', 'rope', 'hall'),
      showed(2, 'Ed', 'white', 'knife', 'hall'),
      showed(3, 'Ed', 'plum', 'wrench', 'study'),
    ];
    expect(checked({ players: SIX, facts }, 'Ed', 'kitchen').lines.at(-1)).toMatchObject({
      rule: 'hand-used-up',
      struck: ['hall'],
    });
  });

  test('counts the cards that only one hand and the envelope can hold', () => {
    const others = ['Ann', 'Bo', 'Cy', 'Di', 'Flo'];
    const facts = [
      ...has('Ed', 'wrench', 'hall'),
      ...passed(1, others, 'green', 'wrench', 'hall'),
      ...passed(2, others, 'white', 'wrench', 'hall'),
    ];
    expect(checked({ players: SIX, facts }, 'Ed', 'kitchen').lines.at(-1)).toMatchObject({
      rule: 'few-hands',
      counted: ['white', 'green'],
      room: { players: ['Ed'], inHands: 1, inEnvelope: 1 },
    });
  });

  test('supposes the opposite, and finds someone with nothing to show', () => {
    expect(checked(SHARED, 'Ed', 'white').lines.map(nameOf).join(' ')).toBe(
      'supposition showed has only-one-to-show showed nothing-to-show supposing',
    );
  });

  test('can be asked to do without some rules, which tells what a claim needs', () => {
    const claim = { holder: 'Ed', card: 'kitchen', holds: false } as const;
    const without = (...barred: string[]) =>
      argue(USED_UP, claim, (rule) => !barred.includes(rule));
    expect(rulesIn(without('hand-used-up')!)).toContain('supposing');
    expect(without('hand-used-up', 'supposing')).toBeNull();
  });

  test('falls back on the facts alone where one supposition at a time is not enough', () => {
    // Three hands each need one of the same three cards, which leaves none for a fourth.
    const hands = ['Bo', 'Cy', 'Di'];
    const answers = hands.map((holder, entry) => showed(entry, holder, 'white', 'rope', 'hall'));
    const more = hands.map((holder, at) => showed(at + 3, holder, 'plum', 'knife', 'study'));
    const position = { players: SIX, facts: [...answers, ...more] };
    const explanation = checked(position, 'Ed', 'white');
    expect(explanation.lines).toMatchObject([
      ...answers.map((fact) => ({ facts: [fact] })),
      { rule: 'cases' },
    ]);
  });

  test('exists for just the certain cells, and each line follows from those that it cites', () => {
    for (const { position, odds, explanation } of RANDOM) {
      expect(explanation?.claim.holds).toBe(odds % 1 === 0 ? odds === 1 : undefined);
      if (explanation) expect(faultIn(explanation, position)).toBeNull();
    }
    expect(EXPLAINED.flatMap(rulesIn)).toEqual(
      expect.arrayContaining(['hand-used-up', 'few-hands', 'supposing', 'hand-needs-rest']),
    );
  });

  test('is short, and an argument, for what bots’ games leave to deduce', () => {
    const all = [3, 4, 5, 6, 6, 6]
      .flatMap((seats, seed) => viewpointsIn(seed, seats))
      .flatMap(({ position, cells }) =>
        cells.map(({ holder, card }) => checked(position, holder, card)),
      );
    const lengths = all.map(({ lines }) => lines.length).sort((a, b) => a - b);
    expect(lengths[Math.floor(lengths.length / 2)]).toBeLessThanOrEqual(7);
    expect(all.filter((each) => rulesIn(each).includes('cases')).length).toBeLessThan(
      all.length * 0.005,
    );
  });

  test('that falls back has no fact to spare', () => {
    for (const { position, claim } of EXPLAINED.filter((_, at) => at % 200 === 0)) {
      const facts = neededFacts(position, claim);
      const proves = (some: readonly Fact[]) =>
        solve({ ...position, facts: [...some, denialOf(claim)] }).deals === 0;
      expect(proves(facts)).toBe(true);
      expect(facts.filter((_, at) => proves(facts.toSpliced(at, 1)))).toEqual([]);
    }
  });
});

describe('the checker', () => {
  const altered = function* (change: (line: Line) => Line | null) {
    for (const { position, claim, lines } of EXPLAINED.filter((_, at) => at % 5 === 0)) {
      for (const [at, line] of lines.entries()) {
        const changed = change(line);
        if (changed) yield faultIn({ claim, lines: lines.with(at, changed) }, position);
      }
    }
  };

  test.each<[string, (line: Line) => Line | null]>([
    [
      'says the opposite',
      (line) => (line.type === 'step' ? { ...line, holds: !line.holds } : null),
    ],
    ['cites nothing', (line) => (line.from.length > 0 ? { ...line, from: [] } : null)],
    ['claims every card', (line) => (line.type === 'step' ? { ...line, cards: CARDS } : null)],
    [
      'passes a supposition off as fact',
      (line) => (line.supposed ? { ...line, supposed: false } : null),
    ],
  ])('refuses a line that %s', (_, change) => {
    const faults = [...altered(change)];
    expect(faults.length).toBeGreaterThan(0);
    expect(faults).not.toContain(null);
  });
});

describe('an argument on the screen', () => {
  test('is whole when it is short', () => {
    for (const { lines } of EXPLAINED.filter((each) => each.lines.length <= 7)) {
      expect(lastSteps(lines, lines.length - 1)).toEqual(
        lines.map((line, at) => ({ at, line, folded: false })),
      );
    }
  });

  test('opens on its last steps when it is long, and unfolds to every line', () => {
    const long = EXPLAINED.filter(({ lines }) => lines.length > 14);
    expect(long.length).toBeGreaterThan(10);
    for (const { lines } of long) {
      const unfolded = (last: number): number[] =>
        lastSteps(lines, last).flatMap(({ at, folded }) => (folded ? unfolded(at) : at));
      const opening = lastSteps(lines, lines.length - 1);
      expect(opening.length).toBeLessThan(lines.length);
      expect(opening.at(-1)).toMatchObject({ at: lines.length - 1, folded: false });
      expect(new Set(unfolded(lines.length - 1)).size).toBe(lines.length);
    }
  });
});

describe('an unsettled cell', () => {
  const cell = { holder: 'envelope', card: 'plum' } as const;
  const hand = has('Ann', 'white', 'hall', 'rope');

  test('names the suggestion at which its odds moved furthest', () => {
    const [slight, passes] = [
      showed(2, 'Bo', 'green', 'knife', 'study'),
      passed(5, ['Bo', 'Cy', 'Di'], 'plum', 'rope', 'hall'),
    ];
    const odds = (...facts: Fact[]) =>
      solve({ players: SIX, facts: [...hand, ...facts] }).cards.plum.envelope;
    const facts = [...hand, slight, ...passes, showed(8, 'Flo', 'peacock', 'knife', 'lounge')];
    expect(swayOf({ players: SIX, facts }, cell)).toEqual({
      dealt: 1 / 5,
      most: { entry: 5, before: odds(slight), after: odds(slight, ...passes) },
    });
  });

  test('names none when nothing has moved them', () => {
    const facts = [...hand, ...passed(1, ['Bo'], 'white', 'rope', 'hall')];
    expect(swayOf({ players: SIX, facts }, cell).most).toBeNull();
  });
});
