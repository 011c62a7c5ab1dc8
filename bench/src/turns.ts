import { percentile, sum, type Figures } from './figures';

type Cost = 'cpu' | 'postgresCpu' | 'generatorCpu' | 'payload' | 'wire';

/** All that one window cost, in microseconds and in bytes for one viewer, and each move's time. */
export interface Tally extends Figures<Cost | 'seconds'> {
  readonly millis: readonly number[];
}

/** Costs are for one move. */
export type Result = Figures<Cost | 'allCpu' | 'p50' | 'p99' | 'slowest' | 'perSecond'>;

/** Several windows as if they had been one. */
export function pool(windows: readonly Tally[]): Result {
  const millis = windows.flatMap((window) => window.millis);
  const aMove = (name: Cost | 'seconds'): number =>
    sum(windows.map((window) => window[name])) / millis.length;
  return {
    cpu: aMove('cpu'),
    postgresCpu: aMove('postgresCpu'),
    allCpu: aMove('cpu') + aMove('postgresCpu'),
    generatorCpu: aMove('generatorCpu'),
    payload: aMove('payload'),
    wire: aMove('wire'),
    p50: percentile(millis, 50),
    p99: percentile(millis, 99),
    slowest: percentile(millis, 100),
    perSecond: 1 / aMove('seconds'),
  };
}

/** Forwards and backwards by turns, as in ABBA, which cancels a steady drift. */
export function inTurn<Item>(items: readonly Item[], turn: number): readonly Item[] {
  return turn % 2 === 0 ? items : items.toReversed();
}

export interface Entrant {
  /** What must be done before each run, unmeasured. */
  prepare?(): Promise<void>;
  window(): Promise<Tally>;
}

/** Has the entrants take turns, a window at a time. Gives each one's windows, run by run. */
export async function takeTurns<Name>(
  entrants: ReadonlyMap<Name, Entrant>,
  runs: number,
  windowsARun: number,
): Promise<Map<Name, Tally[][]>> {
  const lineUp = [...entrants].map(([name, entrant]) => ({ name, entrant, made: [] as Tally[][] }));
  for (let run = 0; run < runs; run++) {
    console.error(`  run ${run + 1} of ${runs}`);
    for (const { entrant, made } of lineUp) {
      await entrant.prepare?.();
      made.push([]);
    }
    for (let turn = 0; turn < windowsARun; turn++) {
      for (const { entrant, made } of inTurn(lineUp, run * windowsARun + turn)) {
        made[run]?.push(await entrant.window());
      }
    }
  }
  return new Map(lineUp.map(({ name, made }) => [name, made]));
}
