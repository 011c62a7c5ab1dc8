import type { Card } from '../cards';
import { cardAt, cardsIn, numberOf, numbersIn, setOf, type CardSet } from './card-sets';
import { handsOf, type Hand } from './constraints';
import { holdersOf, type Cell, type Claim, type Fact, type Holder, type Position } from './facts';
import { fewestFacts, type Proof } from './fewest-facts';
import { applySimpleRules, type Inference, type Rule } from './simple-rules';

/** Something that follows from the lines before it. */
export interface Step {
  readonly type: 'step';
  /** `cases`: no one rule gives it, but every deal against it breaks a fact or a hand's size. */
  readonly rule: Rule | 'cases';
  readonly holder: Holder;
  readonly cards: readonly Card[];
  readonly holds: boolean;
}

/** Why a cell is certain. Screens put it into words. */
export interface Explanation extends Proof {
  readonly claim: Claim;
  /** Each of the facts once, with the steps between them, in an order fit for reading. */
  readonly lines: readonly (Fact | Step)[];
}

/** Null if the cell is not certain. The position must be possible. */
export function explain(position: Position, cell: Cell): Explanation | null {
  for (const holds of [true, false]) {
    const claim = { card: cell.card, holder: cell.holder, holds };
    const proof = fewestFacts(position, claim);
    if (proof) return { ...proof, claim, lines: argue({ ...position, facts: proof.facts }, claim) };
  }
  return null;
}

/** Runs the simple rules on the cited facts alone, then follows them back from the claim. */
function argue(position: Position, claim: Claim): (Fact | Step)[] {
  const holders = holdersOf(position);
  const hands = handsOf(position);
  const inferences: Inference[] = [];
  applySimpleRules(hands, (inference) => inferences.push(inference));

  // A Set keeps each line where it was first needed.
  const lines = new Set<Fact | Inference>();
  const needed = new Map<Inference, CardSet>();

  function support(holder: number, card: number): void {
    const inference = inferences.find((made) => made.holder === holder && made.cards & (1 << card));
    if (!inference) {
      const fact = position.facts.find((each) => settles(each, holders[holder], cardAt(card)));
      if (fact) lines.add(fact);
      return;
    }
    needed.set(inference, (needed.get(inference) ?? 0) | (1 << card));
    const source = position.facts.find((fact) => prompts(fact, inference, holders[holder]));
    if (source) lines.add(source);
    for (const [whose, which] of premises(inference, card, hands)) support(whose, which);
    lines.add(inference);
  }

  const holder = holders.indexOf(claim.holder);
  const reached = (hands[holder]?.[claim.holds ? 'has' : 'lacks'] ?? 0) & setOf([claim.card]);
  if (reached) support(holder, numberOf(claim.card));
  else {
    for (const { rule, holder: whose, cards } of inferences) {
      if (rule === 'only-one-to-show') for (const card of numbersIn(cards)) support(whose, card);
    }
    for (const fact of position.facts) lines.add(fact);
  }

  const read = [...lines].flatMap((line, index): (Fact | Step)[] => {
    if (!('rule' in line)) return [line];
    // That a card is in one place only goes without saying, unless it is the whole point.
    if (line.rule === 'held-elsewhere' && index < lines.size - 1) return [];
    const cards = cardsIn(needed.get(line) ?? 0);
    return [
      {
        type: 'step',
        rule: line.rule,
        holder: holders[line.holder] ?? '',
        cards,
        holds: line.holds,
      },
    ];
  });
  if (reached) return read;
  const { card, holds } = claim;
  return [...read, { type: 'step', rule: 'cases', holder: claim.holder, cards: [card], holds }];
}

/** Whether the fact says outright if the holder has the card. */
function settles(fact: Fact, holder: Holder | undefined, card: Card): boolean {
  if (fact.type === 'showed' || fact.type === 'accused-wrongly') return false;
  return (
    fact.holder === holder && ('card' in fact ? fact.card === card : fact.cards.includes(card))
  );
}

/** Whether the fact is the answer or the accusation that the inference was drawn from. */
function prompts(fact: Fact, { rule, among }: Inference, holder: Holder | undefined): boolean {
  if (!('cards' in fact) || setOf(fact.cards) !== among) return false;
  if (fact.type === 'accused-wrongly') return rule === 'accusation-was-wrong';
  return rule === 'only-one-to-show' && fact.type === 'showed' && fact.holder === holder;
}

/** The cells that an inference about one card rests on. */
function premises(
  { rule, holder, among }: Inference,
  card: number,
  hands: readonly Hand[],
): [holder: number, card: number][] {
  const own = (cards: CardSet): [number, number][] =>
    numbersIn(cards).map((each) => [holder, each]);
  const { has = 0, lacks = 0 } = hands[holder] ?? {};
  switch (rule) {
    case 'held-elsewhere':
      return [[hands.findIndex((hand) => hand.has & (1 << card)), card]];
    case 'nowhere-else':
      return hands.flatMap((_, other): [number, number][] =>
        other === holder ? [] : [[other, card]],
      );
    case 'only-one-to-show':
    case 'accusation-was-wrong':
      return own(among & ~(1 << card));
    case 'hand-full':
    case 'kind-taken':
      return own(among & has);
    case 'hand-needs-rest':
    case 'last-of-kind':
      return own(among & lacks);
  }
}
