import { setOf, type CardSet } from './card-sets';
import { holdersOf, type Fact, type Holder, type Position } from './facts';

/** What the facts demand of one player's hand, or of the envelope. */
export interface Hand {
  readonly size: number;
  readonly envelope: boolean;
  has: CardSet;
  lacks: CardSet;
  /** At least one card of each of these sets. */
  oneOf: CardSet[];
  /** Not all the cards of any of these sets. */
  notAll: CardSet[];
}

/** A hand for each of `holdersOf(position)`. */
export function handsOf(position: Position): Hand[] {
  const holders = holdersOf(position);
  const hands = holders.map((_, index): Hand => {
    const player = position.players[index];
    return { size: player?.cards ?? 3, envelope: !player, has: 0, lacks: 0, oneOf: [], notAll: [] };
  });
  for (const fact of position.facts) impose(hands, holders, fact);
  return hands;
}

function impose(hands: Hand[], holders: readonly Holder[], fact: Fact): void {
  const hand = fact.type === 'accused-wrongly' ? hands.at(-1) : hands[holders.indexOf(fact.holder)];
  if (!hand) throw new RangeError('A fact names someone who is not at the table.');
  const cards = setOf('card' in fact ? [fact.card] : fact.cards);
  switch (fact.type) {
    case 'has':
    case 'shown':
      hand.has |= cards;
      break;
    case 'lacks':
    case 'passed':
      hand.lacks |= cards;
      break;
    case 'showed':
      if (!hand.oneOf.includes(cards)) hand.oneOf.push(cards);
      break;
    case 'accused-wrongly':
      if (!hand.notAll.includes(cards)) hand.notAll.push(cards);
  }
}

/** Whether these cards, however many, agree with what is known of the hand. */
export function fits(hand: Hand, cards: CardSet): boolean {
  return (
    (cards & hand.lacks) === 0 &&
    (hand.has & ~cards) === 0 &&
    hand.oneOf.every((set) => (set & cards) !== 0) &&
    hand.notAll.every((set) => (set & ~cards) !== 0)
  );
}
