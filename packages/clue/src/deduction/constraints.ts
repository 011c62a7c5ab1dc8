import { ENVELOPE_SIZE } from '../deck';
import { NO_CARDS, setOf, union, type CardSet } from './card-sets';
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
    return {
      size: player?.cards ?? ENVELOPE_SIZE,
      envelope: !player,
      has: NO_CARDS,
      lacks: NO_CARDS,
      oneOf: [],
      notAll: [],
    };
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
      hand.has = union(hand.has, cards);
      break;
    case 'lacks':
    case 'passed':
      hand.lacks = union(hand.lacks, cards);
      break;
    case 'showed':
      if (!hand.oneOf.includes(cards)) hand.oneOf.push(cards);
      break;
    case 'accused-wrongly':
      if (!hand.notAll.includes(cards)) hand.notAll.push(cards);
  }
}
