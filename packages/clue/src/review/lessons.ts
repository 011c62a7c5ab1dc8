import { seededChance, type SeatId } from '@parlour/engine';
import { SUSPECTS, WEAPONS, type Trio } from '../cards';
import { solve } from '../deduction/solve';
import { turnNumbers } from '../log';
import type { ClueRecord, SuggestionEntry } from '../views';
import { positionAt } from './replay';
import { scalesFor } from './worth';

/** A question that falls short of the best by less than this share of it is as good. */
const NEAR_ENOUGH = 0.1;
/** Nor does a gap count that the sample could have made. */
const LEAST_GAP = 0.02;

export interface Question {
  readonly cards: Trio;
  /** The share of the asker's doubt that it could be expected to clear, from 0 to 1. */
  readonly worth: number;
}

/** One suggestion, judged only by what its maker knew before it. */
export interface Lesson {
  readonly entry: number;
  readonly turn: number;
  readonly asked: Question;
  /** The best in that room, if it was clearly better. */
  readonly better: Question | null;
  /** No question there had any worth to speak of. */
  readonly poorRoom: boolean;
  /** Only one solution was left, so no question had any worth. */
  readonly knewAlready: boolean;
  readonly timedOut: boolean;
}

export interface Lessons {
  readonly lessons: readonly Lesson[];
  /** The one worth most. */
  readonly best: Lesson | null;
  /** Of the others, the one that fell furthest short of the best in its room. */
  readonly mostWasted: Lesson | null;
}

export function lessonsOf(record: ClueRecord, seat: SeatId): Lessons {
  const lessons = record.log.flatMap((said, entry) =>
    said.type === 'suggestion' && said.by === seat ? lessonOf(record, said, entry) : [],
  );
  return withTitles(lessons);
}

export function withTitles(lessons: readonly Lesson[]): Lessons {
  const chosen = lessons.filter(({ knewAlready, timedOut }) => !knewAlready && !timedOut);
  const best = greatest(
    chosen.filter(({ asked }) => asked.worth > LEAST_GAP),
    ({ asked }) => asked.worth,
  );
  const mostWasted = greatest(
    chosen.filter((lesson) => lesson.better && lesson !== best),
    ({ asked, better }) => (better?.worth ?? 0) - asked.worth,
  );
  return { lessons, best, mostWasted };
}

function lessonOf(record: ClueRecord, said: SuggestionEntry, entry: number): Lesson {
  const position = positionAt(record, entry, said.by);
  const answers = said.alsoShownBy ? 'everyone' : 'first';
  // Seeded, so that everyone who opens a review reads the same figures.
  const weigh = scalesFor(position, said.by, answers, seededChance(entry));
  const weighed = (cards: Trio): Question => ({ cards, worth: weigh(cards) });
  const [, , room] = said.cards;

  const asked = weighed(said.cards);
  const questions = SUSPECTS.flatMap((suspect) =>
    WEAPONS.map((weapon) => weighed([suspect, weapon, room])),
  );
  const best = greatest(questions, ({ worth }) => worth) ?? asked;
  const clearly = best.worth - asked.worth > Math.max(NEAR_ENOUGH * best.worth, LEAST_GAP);
  return {
    entry,
    turn: turnNumbers(record.log)[entry] ?? 0,
    asked,
    better: clearly ? best : null,
    poorRoom: best.worth <= LEAST_GAP,
    knewAlready: solve(position).solutions.length === 1,
    timedOut: said.timedOut ?? false,
  };
}

function greatest<Item>(items: readonly Item[], measure: (item: Item) => number): Item | null {
  return items.toSorted((one, other) => measure(other) - measure(one))[0] ?? null;
}
