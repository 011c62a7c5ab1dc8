import type { Language } from '../argument/sentences';
import type { Position } from '../facts';
import { oddsOf, tallyWithin, type Odds } from '../solve';
import type { Tally } from '../tally';
import { cardReader, type Vocabulary } from './card-names';
import { readDocument } from './document';
import { readGame, type WrittenGame } from './game';
import { Problem } from './problem';
import { whysOf, type Whys } from './why';

export type { Vocabulary };

export const POSITION_BYTES = 1024 * 1024;

/** About a second's work, and well above the hardest position that a search for one has found. */
const MOST_EDGES = 8_000_000;

export interface Answer {
  /** A decimal string, as a count of this size is more than some JSON readers take. */
  readonly deals: string;
  readonly cards: Odds['cards'];
  readonly why?: Whys;
}

export interface SolveOptions {
  /** More names for the cards. */
  readonly languages?: readonly Vocabulary[];
  /** Asks for the arguments, in these words. */
  readonly why?: Language<string>;
}

/** The exact odds of the position in a file, or what is wrong with the file. */
export function solveFile(
  bytes: Uint8Array,
  options: SolveOptions = {},
): { answer: Answer } | { problem: string } {
  try {
    return { answer: answerTo(bytes, options) };
  } catch (error) {
    if (error instanceof Problem) return { problem: error.message };
    throw error;
  }
}

function answerTo(bytes: Uint8Array, { languages, why }: SolveOptions): Answer {
  if (bytes.length > POSITION_BYTES) {
    throw new Problem(`The file is too large: the limit is ${POSITION_BYTES / 1024} KB.`);
  }
  const game = readGame(readDocument(bytes), cardReader(languages));
  const position = positionAfter(game, game.events.length);
  const tally = count(position);
  if (tally.deals === 0) {
    throw new Problem(
      `No deal fits: event ${firstImpossible(game)} makes the position impossible.`,
    );
  }
  const { cards } = oddsOf(position, tally);
  return { deals: String(tally.deals), cards, ...(why && { why: whysOf(position, cards, why) }) };
}

function positionAfter({ players, hand, events }: WrittenGame, length: number): Position {
  return { players, facts: [...hand, ...events.slice(0, length).flat()] };
}

function count(position: Position): Tally {
  const tally = tallyWithin(position, MOST_EDGES);
  if (!tally)
    throw new Problem('The position is over the limit on work, which no real game reaches.');
  return tally;
}

/** Counted from 1. Facts only ever remove deals, so it can be found by halving. */
function firstImpossible(game: WrittenGame): number {
  if (count(positionAfter(game, 0)).deals === 0) {
    throw new Problem(
      'No deal fits: "hand" has every card of one kind, and the envelope needs one.',
    );
  }
  let possible = 0;
  let impossible = game.events.length;
  while (impossible - possible > 1) {
    const middle = Math.floor((possible + impossible) / 2);
    if (count(positionAfter(game, middle)).deals > 0) possible = middle;
    else impossible = middle;
  }
  return impossible;
}
