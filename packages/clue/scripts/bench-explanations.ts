// Explains, checks and times deduced cells: npx tsx packages/clue/scripts/bench-explanations.ts [GAMES]
import { cpus } from 'node:os';
import { explain, rulesIn, type Rule } from '../src/deduction';
import { clueRules } from '../src/game';
import { faultIn } from '../test/deduction/checker';
import { viewpointsIn } from './deduced-cells';

const GAMES = Number(process.argv[2] ?? 200);
const { least, most } = clueRules.seats;

interface Trial {
  readonly seats: number;
  readonly seated: boolean;
  readonly lines: number;
  readonly rules: readonly Rule[];
  readonly millis: number;
}

const trials: Trial[] = [];
for (let seed = 1; seed <= GAMES; seed++) {
  const seats = least + (seed % (most - least + 1));
  for (const { viewer, position, cells } of viewpointsIn(seed, seats)) {
    for (const cell of cells) {
      const started = process.cpuUsage();
      const explanation = explain(position, cell);
      const { user, system } = process.cpuUsage(started);
      const fault = explanation ? faultIn(explanation, position) : 'there is no explanation';
      if (!explanation || fault) {
        throw new Error(`With seed ${seed}, ${fault}: ${JSON.stringify(explanation ?? cell)}`);
      }
      trials.push({
        seats,
        seated: viewer !== null,
        lines: explanation.lines.length,
        rules: rulesIn(explanation),
        millis: (user + system) / 1000,
      });
    }
  }
}

function summary(some: readonly Trial[]): Record<string, number> {
  const at = (share: number, field: 'lines' | 'millis'): number =>
    some.map((trial) => trial[field]).sort((a, b) => a - b)[
      Math.floor((some.length - 1) * share)
    ] ?? NaN;
  const using = (rule: Rule): number =>
    Number(
      ((100 * some.filter(({ rules }) => rules.includes(rule)).length) / some.length).toFixed(2),
    );
  return {
    cells: some.length,
    'used up %': using('hand-used-up'),
    'few hands %': using('few-hands'),
    'supposing %': using('supposing'),
    'cases %': using('cases'),
    'median lines': at(0.5, 'lines'),
    '90% lines': at(0.9, 'lines'),
    'most lines': at(1, 'lines'),
    'median ms': at(0.5, 'millis'),
    '99% ms': at(0.99, 'millis'),
    'worst ms': at(1, 'millis'),
  };
}

console.log(`${cpus()[0]?.model ?? 'Unknown processor'}, Node ${process.version}. CPU time.`);
console.table({
  all: summary(trials),
  seats: summary(trials.filter(({ seated }) => seated)),
  spectators: summary(trials.filter(({ seated }) => !seated)),
  [`tables of ${most}`]: summary(trials.filter(({ seats }) => seats === most)),
});
console.log('Every line passed the checker.');
