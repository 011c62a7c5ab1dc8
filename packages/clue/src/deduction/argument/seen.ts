import type { Card } from '../../cards';
import type { Fact } from '../facts';
import type { Seen } from './lines';

export function cardsOf(fact: Fact): readonly Card[] {
  return 'card' in fact ? [fact.card] : fact.cards;
}

/** Facts with the same subject make one sentence. */
function subjectOf(fact: Fact): string {
  switch (fact.type) {
    case 'has':
    case 'lacks':
    case 'shown':
      return `${fact.type} ${fact.holder}`;
    case 'passed':
    case 'accused-wrongly':
      return `${fact.type} ${fact.entry}`;
    case 'showed':
      return `${fact.type} ${fact.entry} ${fact.holder}`;
  }
}

/** The facts, gathered into sentences in the order of their first. */
export function seenIn(facts: readonly Fact[]): Seen[] {
  const sentences = new Map<string, [Fact, ...Fact[]]>();
  for (const fact of facts) {
    const subject = subjectOf(fact);
    if (!sentences.get(subject)?.push(fact)) sentences.set(subject, [fact]);
  }
  return [...sentences.values()].map((together) => ({
    type: 'seen',
    facts: together,
    cards: [...new Set(together.flatMap(cardsOf))],
  }));
}
