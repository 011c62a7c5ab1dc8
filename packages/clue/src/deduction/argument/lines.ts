import type { Card } from '../../cards';
import type { Cell, Claim, Fact, Holder } from '../facts';
import type { Rule as PencilRule } from '../simple-rules';

/** The rules that settle a cell. */
export type StepRule =
  | PencilRule
  /** Known cards, and answers that share no card, take every place in a hand. */
  | 'hand-used-up'
  /** Cards that only a few hands can hold take every place in those hands. */
  | 'few-hands'
  /** The opposite was supposed, and led to a clash. */
  | 'supposing'
  /** No rule gives it, but every deal against it breaks a fact or a hand's size. */
  | 'cases';

/** The ways in which a supposition turns out impossible. */
export type ClashRule =
  | 'nothing-to-show'
  | 'card-nowhere'
  | 'hand-too-large'
  | 'hand-too-small'
  | 'two-of-a-kind'
  | 'none-of-a-kind'
  | 'accusation-was-right'
  | 'too-few-places';

export type Rule = StepRule | ClashRule | 'card-confined';

/** Facts that one sentence tells: one holder's cards, or the passes at one suggestion. */
export interface Seen {
  readonly type: 'seen';
  readonly facts: readonly [Fact, ...Fact[]];
  /** Those of their cards that the argument uses. */
  readonly cards: readonly Card[];
}

/** What a rule looked at, where its sentence has to say so. */
export interface Workings {
  /** The cards that it counted: those held, left possible, ruled out or short of places. */
  readonly counted?: readonly Card[];
  /** Sets that share no card, of each of which the holder has one. */
  readonly answers?: readonly (readonly Card[])[];
  /** Cards that the holder lacks, where the reader needs telling so. */
  readonly struck?: readonly Card[];
  /** The players who must find room for the counted cards, with their places and the envelope's. */
  readonly room?: {
    readonly players: readonly Holder[];
    readonly inHands: number;
    readonly inEnvelope: number;
  };
  /** The suggestion or accusation, by its place in the log. */
  readonly entry?: number;
}

/** That the holder has each of these cards, or none of them. */
export interface Step extends Workings {
  readonly type: 'step';
  readonly rule: StepRule;
  readonly holder: Holder;
  readonly cards: readonly Card[];
  readonly holds: boolean;
}

/** That a card is with one of these holders. */
export interface Confinement {
  readonly type: 'confinement';
  readonly rule: 'card-confined';
  readonly card: Card;
  readonly holders: readonly Holder[];
}

export interface Supposition extends Claim {
  readonly type: 'supposition';
}

export interface Clash extends Workings {
  readonly type: 'clash';
  readonly rule: ClashRule;
  readonly holder?: Holder;
}

export type Statement = Seen | Step | Confinement | Supposition | Clash;

/** A cell that a line relies on, and the earlier line that settles it. */
export interface CitedCell extends Cell {
  readonly line: number;
}

export type Line = Statement & {
  /** The earlier lines that it follows from, given hand sizes and that a card is in one place. */
  readonly from: readonly number[];
  readonly cells: readonly CitedCell[];
  /** It holds only under the latest supposition. */
  readonly supposed: boolean;
};

/** Why a cell is certain. The last line states the claim. */
export interface Explanation {
  readonly claim: Claim;
  readonly lines: readonly Line[];
}

/** Each once, in the order of first use. */
export function rulesIn({ lines }: Explanation): Rule[] {
  return [...new Set(lines.flatMap((line) => ('rule' in line ? line.rule : [])))];
}
