import type { ClueRecord, Movement } from '@parlour/clue/rules';

/** A finished game, as the review's parts share it. */
export interface Case {
  readonly record: ClueRecord;
  readonly movement: Movement;
  readonly names: Readonly<Record<string, string>>;
  readonly nameOf: (seat: string) => string;
}

/** Where the reader stands in it. */
export interface Moment {
  /** How many entries of the log have happened. */
  readonly step: number;
  /** Whose eyes: a seat's, or with null the table's. */
  readonly seat: string | null;
  readonly allUp: boolean;
}
