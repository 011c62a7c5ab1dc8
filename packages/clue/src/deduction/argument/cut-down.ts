import type { Card } from '../../cards';
import type { Cell, Fact } from '../facts';
import type { CitedCell, Line, Seen } from './lines';

/** The line at `at`, saying no more than is cited of it. */
export function cutDown(line: Line, at: number, cited: readonly CitedCell[]): Line {
  const used = cited.filter((cell) => cell.line === at);
  if (used.length === 0 || (line.type !== 'seen' && line.type !== 'step')) return line;
  const cards = line.cards.filter((card) => used.some((cell) => cell.card === card));
  return line.type === 'seen'
    ? { ...line, cards, facts: factsUsed(line, cards, used) }
    : { ...line, cards };
}

/** One for each passer, or for each card: the same card may have been shown twice. */
function factsUsed({ facts }: Seen, cards: readonly Card[], used: readonly Cell[]): Seen['facts'] {
  const needed: (Fact | undefined)[] =
    facts[0].type === 'passed'
      ? used.map(({ holder }) => facts.find((fact) => 'holder' in fact && fact.holder === holder))
      : cards.map((card) => facts.find((fact) => 'card' in fact && fact.card === card));
  const [first = facts[0], ...rest] = facts.filter((fact) => needed.includes(fact));
  return [first, ...rest];
}
