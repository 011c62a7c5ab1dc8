import {
  byChannel,
  CHANNEL_IDS,
  CHANNELS,
  POINTS_FOR_A_RIGHT_GUESS,
  type ByChannel,
  type Channel,
} from '../../src/channels';

/** What a guesser may be shown: one clue, or WHERE and LOOK together. */
export const SHOWINGS = [...CHANNEL_IDS, 'both'] as const;
export type Showing = (typeof SHOWINGS)[number];

export interface Guess {
  readonly object: string;
  readonly sure: boolean;
}

/** One target of a board, and what was guessed from each showing of its clues. */
export interface Trial {
  readonly target: string;
  readonly guesses: Readonly<Record<Showing, Guess>>;
}

/** A guesser who is unsure after WHERE or LOOK buys the other too. */
function pointsLessCoins({ target, guesses }: Trial, first: Channel): number {
  const buysBoth = first !== 'do' && !guesses[first].sure;
  const coins = buysBoth ? CHANNELS.where.price + CHANNELS.look.price : CHANNELS[first].price;
  const right = guesses[buysBoth ? 'both' : first].object === target;
  return (right ? POINTS_FOR_A_RIGHT_GUESS : 0) - coins;
}

/** The mean of points less coins over a board's targets, for each first purchase. */
export function worthOfPurchases(trials: readonly Trial[]): ByChannel<number> {
  return byChannel(
    (first) =>
      trials.reduce((sum, trial) => sum + pointsLessCoins(trial, first), 0) / trials.length,
  );
}

/** A tie goes to the cheaper clue. */
export function bestPurchase(worth: ByChannel<number>): Channel {
  return CHANNEL_IDS.reduce((best, channel) => (worth[channel] > worth[best] ? channel : best));
}
