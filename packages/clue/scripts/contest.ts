import { summary } from '../src/record';
import type { ClueSettings } from '../src/views';
import { play, type Contestant } from './simulation';

export interface Contest {
  readonly challenger: Contestant;
  readonly field: readonly Contestant[];
  readonly games: number;
  readonly firstSeed: number;
  readonly settings?: Partial<ClueSettings>;
  readonly onGame?: () => void;
}

export interface Outcome {
  readonly games: number;
  readonly wins: number;
  readonly wrongAccusations: number;
  readonly meanTurns: number;
  readonly mostTurns: number;
}

/** One bot against a field, taking each place in the order of play in turn. */
export function hold({ challenger, field, games, firstSeed, settings, onGame }: Contest): Outcome {
  let wins = 0;
  let wrongAccusations = 0;
  let allTurns = 0;
  let mostTurns = 0;
  for (let game = 0; game < games; game++) {
    const place = game % (field.length + 1);
    const contestants = field.toSpliced(place, 0, challenger);
    const { players, winner, turns } = summary(
      play({ contestants, seed: firstSeed + game, settings }),
    );
    if (winner === players[place]?.seat) wins++;
    if (players[place]?.out) wrongAccusations++;
    allTurns += turns;
    mostTurns = Math.max(mostTurns, turns);
    onGame?.();
  }
  return { games, wins, wrongAccusations, meanTurns: allTurns / games, mostTurns };
}

/** Wilson's 95% interval for the chance of a win. */
export function interval({ wins, games }: Pick<Outcome, 'wins' | 'games'>): [number, number] {
  const z = 1.96;
  const middle = wins + z ** 2 / 2;
  const spread = z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4);
  return [(middle - spread) / (games + z ** 2), (middle + spread) / (games + z ** 2)];
}
