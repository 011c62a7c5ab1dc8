import { think } from '../src/bots';
import { CARDS } from '../src/cards';
import { observedIn, solve, type Cell, type Position } from '../src/deduction';
import { record } from '../src/record';
import { positionAt } from '../src/review';
import { BOT_LEVELS } from '../src/views';
import { play } from './simulation';

export interface Viewpoint {
  /** Null for a spectator. */
  readonly viewer: string | null;
  readonly position: Position;
  /** The certain cells, less those that assist `facts` enters. */
  readonly cells: readonly Cell[];
}

/** A position after each suggestion of one bot game, for each seat and a spectator in rotation. */
export function viewpointsIn(seed: number, seats: number): Viewpoint[] {
  const level = BOT_LEVELS[seed % BOT_LEVELS.length] ?? 'sleuth';
  const contestants = Array.from({ length: seats }, () => ({ level, think }));
  const game = record(play({ contestants, seed }));
  const steps = game.log.flatMap(({ type }, entry) => (type === 'suggestion' ? entry + 1 : []));
  return steps.map((step, index) => {
    const viewer = game.players[(seed + index) % (seats + 1)]?.seat ?? null;
    const position = positionAt(game, step, viewer);
    const { certain } = observedIn(position, viewer);
    const { cards } = solve(position);
    const cells = CARDS.flatMap((card) =>
      Object.entries(cards[card]).flatMap(([holder, odds]) =>
        odds % 1 === 0 && !certain[card]?.[holder] ? { card, holder } : [],
      ),
    );
    return { viewer, position, cells };
  });
}
