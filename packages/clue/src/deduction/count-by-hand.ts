import { DECK, KINDS, numbersIn, sizeOf, solutionNumber, type CardSet } from './card-sets';
import { fits, type Hand } from './constraints';
import { add, cellNumber, emptyTally, type Tally, type Weights } from './tally';

/** Every way to fill one holder's hand. */
interface Choices {
  readonly holder: number;
  readonly sets: Int32Array;
  readonly weights: Float64Array;
}

/**
 * Counts by dealing one whole hand at a time and remembering only which cards are gone. The more
 * "one of three" facts there are the quicker it is, so it serves where counting by card does not.
 * Null if it would take more than `mostSteps`.
 */
export function countByHand(
  hands: readonly Hand[],
  mostSteps: number,
  weights?: Weights,
): Tally | null {
  const choices = hands.map((hand, holder) => choicesFor(hand, holder, weights));
  const tally = emptyTally(hands.length);
  const [last, ...others] = choices.sort((a, b) => b.sets.length - a.sets.length);
  if (!last) return tally;
  others.reverse();

  // Sets of gone cards differ in size from hand to hand, so one table serves all the hands.
  const before = new Float64Array(DECK + 1);
  const after = new Float64Array(DECK + 1);
  const stages: CardSet[][] = [];
  let reached: CardSet[] = [0];
  let steps = 0;
  before[0] = 1;
  for (const next of others) {
    steps += reached.length * next.sets.length;
    if (steps > mostSteps) return null;
    stages.push(reached);
    reached = dealForward(reached, next, before);
  }

  const lastShares = last.weights.map((weight, index) => {
    const gone = DECK ^ (last.sets[index] ?? 0);
    after[gone] = weight;
    return weight * (before[gone] ?? 0);
  });
  credit(tally, last, lastShares, hands);
  for (const next of others.reverse()) {
    credit(tally, next, dealBack(stages.pop() ?? [], next, before, after), hands);
  }
  tally.deals = after[0] ?? 0;
  return tally;
}

function choicesFor(hand: Hand, holder: number, weights?: Weights): Choices {
  const sets: CardSet[] = [];
  function extend(cards: CardSet, open: CardSet, need: number): void {
    if (need === 0) {
      const mixed = !hand.envelope || KINDS.every((kind) => (kind & cards) !== 0);
      if (mixed && fits(hand, cards)) sets.push(cards);
      return;
    }
    for (let left = open; left !== 0; left &= left - 1) {
      extend(cards | (left & -left), left & (left - 1), need - 1);
    }
  }
  extend(hand.has, DECK & ~hand.has & ~hand.lacks, hand.size - sizeOf(hand.has));
  const weigh = (set: CardSet): number =>
    numbersIn(set & ~hand.has).reduce(
      (product, card) => product * (weights?.[cellNumber(holder, card)] ?? 1),
      1,
    );
  return { holder, sets: Int32Array.from(sets), weights: Float64Array.from(sets, weigh) };
}

function dealForward(
  stage: CardSet[],
  { sets, weights }: Choices,
  before: Float64Array,
): CardSet[] {
  const reached: CardSet[] = [];
  for (const gone of stage) {
    const ways = before[gone] ?? 0;
    for (let index = 0; index < sets.length; index++) {
      const set = sets[index] ?? 0;
      if ((set & gone) !== 0) continue;
      if (before[gone | set] === 0) reached.push(gone | set);
      add(before, gone | set, ways * (weights[index] ?? 0));
    }
  }
  return reached;
}

/** Fills `after` for the stage, and returns the deals that use each of the choices. */
function dealBack(
  stage: CardSet[],
  { sets, weights }: Choices,
  before: Float64Array,
  after: Float64Array,
): Float64Array {
  const shares = new Float64Array(sets.length);
  for (const gone of stage) {
    const ways = before[gone] ?? 0;
    let finishes = 0;
    for (let index = 0; index < sets.length; index++) {
      const set = sets[index] ?? 0;
      if ((set & gone) !== 0) continue;
      const rest = (after[gone | set] ?? 0) * (weights[index] ?? 0);
      finishes += rest;
      add(shares, index, ways * rest);
    }
    after[gone] = finishes;
  }
  return shares;
}

function credit(
  tally: Tally,
  choices: Choices,
  shares: Float64Array,
  hands: readonly Hand[],
): void {
  shares.forEach((deals, index) => {
    if (deals === 0) return;
    const cards = numbersIn(choices.sets[index] ?? 0);
    for (const card of cards) add(tally.cells, cellNumber(choices.holder, card), deals);
    if (!hands[choices.holder]?.envelope) return;
    const [suspect = 0, weapon = 0, room = 0] = cards;
    add(tally.solutions, solutionNumber(suspect, weapon, room), deals);
  });
}
