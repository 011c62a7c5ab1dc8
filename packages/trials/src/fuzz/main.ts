import { parseArgs } from 'node:util';
import { PostgresProcess } from '@parlour/testbed';
import { wholeNumber } from '../arguments';
import { fuzz } from './fuzz';

const { values: flags } = parseArgs({
  options: {
    inputs: { type: 'string', default: '100000' },
    seed: { type: 'string', default: '1' },
    postgresql: { type: 'boolean', default: false },
  },
});
const inputs = wholeNumber('inputs', flags.inputs);
const seed = wholeNumber('seed', flags.seed);

const postgres = flags.postgresql ? await PostgresProcess.start() : null;
const { faults, ...figures } = await fuzz({
  inputs,
  seed,
  databaseUrl: postgres?.url,
  afterRound(sent) {
    if (sent % 10_000 === 0) console.error(`${sent} of ${inputs} inputs`);
  },
}).finally(() => postgres?.dispose());
console.log({ seed, ...figures, faults: faults.length });
for (const fault of faults.slice(0, 40)) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
