// Times the solver and the bots: npx tsx packages/clue/scripts/bench-solver.ts
import { cpus } from 'node:os';
import { think } from '../src/bots';
import { positionOf, solve } from '../src/deduction';
import { clueRules } from '../src/game';
import { record } from '../src/record';
import { lessonsOf, positionAt } from '../src/review';
import { BOT_LEVELS } from '../src/views';
import { play } from './simulation';

const GAMES_FOR_EACH_SIZE = Number(process.argv[2] ?? 25);
const times = new Map<string, number[]>();

/** CPU time would be fairer on a busy machine, but is too coarse for so short a call. */
function timed<Result>(what: string, work: () => Result): Result {
  const started = performance.now();
  const result = work();
  const millis = performance.now() - started;
  if (!times.get(what)?.push(millis)) times.set(what, [millis]);
  return result;
}

for (let seed = 1; seed <= GAMES_FOR_EACH_SIZE; seed++) {
  for (let seats = clueRules.seats.least; seats <= clueRules.seats.most; seats++) {
    // Tables of one level differ most in how long they go on and in how much is passed.
    const level = BOT_LEVELS[seed % BOT_LEVELS.length] ?? 'sleuth';
    const timedThink: typeof think = (view, luck) =>
      timed(`a ${level}'s decision`, () => think(view, luck));
    const contestants = Array.from({ length: seats }, () => ({ level, think: timedThink }));
    const game = record(play({ contestants, seed }));

    game.log.forEach(({ type }, entry) => {
      if (type !== 'suggestion') return;
      for (const { seat } of game.players) {
        const position = positionAt(game, entry + 1, seat);
        timed("a seat's position", () => solve(position));
      }
      const seen = positionOf({ ...game, log: game.log.slice(0, entry + 1), asking: null }, null);
      timed("a spectator's position", () => solve(seen));
    });
    timed("a seat's questions in the review", () => lessonsOf(game, 's0'));
  }
}

console.log(`${cpus()[0]?.model ?? 'Unknown processor'}, Node ${process.version}. Milliseconds:`);
console.table(
  Object.fromEntries(
    [...times].map(([what, all]) => {
      all.sort((a, b) => a - b);
      const at = (share: number): number =>
        Number(all[Math.floor((all.length - 1) * share)]?.toFixed(2));
      return [what, { count: all.length, median: at(0.5), '99%': at(0.99), worst: at(1) }];
    }),
  ),
);
