import { parseArgs } from 'node:util';
import { PostgresProcess } from '@parlour/testbed';
import { wholeNumber } from '../arguments';
import { soak } from './soak';

const DATABASES = ['embedded', 'postgresql'];

const { values: flags } = parseArgs({
  options: {
    kills: { type: 'string', default: '100' },
    seed: { type: 'string', default: '1' },
    'full-disk': { type: 'boolean', default: false },
    database: { type: 'string', multiple: true, default: DATABASES },
  },
});
const kills = wholeNumber('kills', flags.kills);
const seed = wholeNumber('seed', flags.seed);
if (!flags.database.every((name) => DATABASES.includes(name))) {
  console.error(`--database must be ${DATABASES.join(' or ')}.`);
  process.exit(2);
}

for (const database of flags.database) {
  const postgres = database === 'postgresql' ? await PostgresProcess.start() : null;
  const { faults, ...figures } = await soak({
    kills,
    seed,
    tablesOfEachGame: 3,
    fullDisk: flags['full-disk'],
    databaseUrl: postgres?.url,
    whileDown(killed) {
      if (killed % 10 === 0) console.error(`${database}: ${killed} of ${kills} kills`);
    },
  }).finally(() => postgres?.dispose());
  console.log(database, { ...figures, faults: faults.length });
  for (const fault of faults.slice(0, 20)) console.error(fault);
  if (faults.length > 0) process.exitCode = 1;
}
