import { lowest, type SeatId } from '@parlour/engine';
import type { Trio } from '../cards';
import { turnNumbers } from '../log';
import type { ClueRecord } from '../views';
import { progressOf, type Progress } from './progress';

const MOST_HONOURS = 3;
/** One card of one's own in a question is ordinary play. */
const LEAST_BLUFF = 2;
/** An answer that leaves a greater share of someone's solutions is no moment to remember. */
const MOST_LEFT = 2 / 3;

/** How many solutions a player had before an answer, and after it. */
interface Fall {
  readonly before: number;
  readonly after: number;
}

/** A moment of the game, and whose it was. */
export type Honour = { readonly seats: readonly SeatId[]; readonly turn: number } & Readonly<
  | { type: 'first' }
  | { type: 'closest'; left: number }
  | ({ type: 'question'; cards: Trio } & Fall)
  | { type: 'leap'; left: number }
  | { type: 'bluff'; cards: Trio; held: number }
  | ({ type: 'ear'; asker: SeatId; cards: Trio } & Fall)
>;

interface Asked {
  readonly entry: number;
  readonly turn: number;
  readonly by: SeatId;
  readonly cards: Trio;
  readonly timedOut: boolean;
}

interface Enquiry {
  readonly record: ClueRecord;
  readonly progress: readonly Progress[];
  readonly questions: readonly Asked[];
}

/** It solves every player's position after every question, so a page leaves it to a worker. */
export function honoursOf(record: ClueRecord): Honour[] {
  const turns = turnNumbers(record.log);
  const questions = record.log.flatMap((said, entry) => {
    if (said.type !== 'suggestion') return [];
    const { by, cards, timedOut = false } = said;
    return { entry, turn: turns[entry] ?? 0, by, cards, timedOut };
  });
  const progress = record.players.map(({ seat }) => progressOf(record, seat));
  return [firstToKnow, bestQuestion, leapInTheDark, boldestBluff, keenestEar]
    .flatMap((find) => find({ record, progress, questions }) ?? [])
    .slice(0, MOST_HONOURS);
}

/** Or, if nobody could have and nobody guessed it, whoever had the fewest solutions left. */
function firstToKnow({ record, progress }: Enquiry): Honour | null {
  const knowing = progress.filter(({ couldHaveKnown }) => couldHaveKnown);
  const first = lowest(knowing, ({ couldHaveKnown }) => couldHaveKnown?.step ?? 0);
  const known = first[0]?.couldHaveKnown;
  if (known) return { type: 'first', seats: seatsOf(first), turn: known.turn };
  if (solverOf(record)) return null;

  const closest = lowest(progress, leftFor);
  const left = Math.min(...closest.map(leftFor));
  const turn = Math.max(...closest.map(({ solutions }) => solutions.indexOf(left)));
  // The fewest may be no more than a lucky deal.
  const earned = closest.every(({ solutions }) => solutions[0] !== left);
  return earned ? { type: 'closest', seats: seatsOf(closest), turn, left } : null;
}

function bestQuestion(enquiry: Enquiry): Honour | null {
  const fall = steepest(enquiry, (seat, { by, timedOut }) => seat === by && !timedOut);
  if (!fall) return null;
  const { seat, asked, before, after } = fall;
  return { type: 'question', seats: [seat], turn: asked.turn, cards: asked.cards, before, after };
}

function leapInTheDark({ record, progress }: Enquiry): Honour | null {
  const own = progress.find(({ seat }) => seat === solverOf(record));
  if (!own || leftFor(own) === 1) return null;
  return { type: 'leap', seats: [own.seat], turn: record.turns, left: leftFor(own) };
}

function boldestBluff({ record: { hands }, questions }: Enquiry): Honour | null {
  const heldIn = ({ by, cards }: Asked): number =>
    cards.filter((card) => hands[by]?.includes(card)).length;
  const bluffs = questions.filter((asked) => !asked.timedOut && heldIn(asked) >= LEAST_BLUFF);
  const [bluff] = lowest(bluffs, (asked) => -heldIn(asked));
  if (!bluff) return null;
  const { by, turn, cards } = bluff;
  return { type: 'bluff', seats: [by], turn, cards, held: heldIn(bluff) };
}

/** Not at the question that taught most, or two honours would tell one moment. */
function keenestEar(enquiry: Enquiry): Honour | null {
  const told = bestQuestion(enquiry)?.turn;
  const fall = steepest(enquiry, (seat, { by, turn }) => seat !== by && turn !== told);
  if (!fall) return null;
  const { seat, asked, before, after } = fall;
  const { turn, by, cards } = asked;
  return { type: 'ear', seats: [seat], turn, asker: by, cards, before, after };
}

/** The first of the answers that left someone the smallest share of their solutions. */
function steepest(
  { progress, questions }: Enquiry,
  counts: (seat: SeatId, asked: Asked) => boolean,
): (Fall & { readonly seat: SeatId; readonly asked: Asked }) | undefined {
  const falls = questions.flatMap((asked) =>
    progress.flatMap(({ seat, bySteps }) => {
      const [before, after] = bySteps.slice(asked.entry);
      if (before === undefined || after === undefined) return [];
      return after / before <= MOST_LEFT && counts(seat, asked)
        ? { seat, asked, before, after }
        : [];
    }),
  );
  return lowest(falls, ({ before, after }) => after / before)[0];
}

function solverOf({ log }: ClueRecord): SeatId | undefined {
  return log.find((said) => said.type === 'accusation' && said.correct)?.by;
}

function leftFor({ solutions }: Progress): number {
  return solutions.at(-1) ?? 0;
}

function seatsOf(progress: readonly Progress[]): SeatId[] {
  return progress.map(({ seat }) => seat);
}
