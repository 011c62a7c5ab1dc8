import { query } from '@parlour/testbed';
import { soak } from '@parlour/trials/soak';
import { expect, test } from 'vitest';
import { freshDatabase } from '../harness/node';

const SHORT = { kills: 3, tablesOfEachGame: 1, seed: 1 };
const SLOWLY = { timeout: 300_000 };

test.each(['embedded', 'PostgreSQL'])(
  'SIGKILL under load, with a disk that fills and empties, loses no move and doubles none: %s',
  SLOWLY,
  async (database) => {
    const databaseUrl = database === 'embedded' ? undefined : await freshDatabase();
    const report = await soak({ ...SHORT, fullDisk: true, databaseUrl });

    expect(report.faults).toEqual([]);
    expect(report.fills).toBe(SHORT.kills);
    expect(report.inFlight).toBeGreaterThan(0);
  },
);

test.each([
  ['lost', 'DELETE FROM entries WHERE seq > 6'],
  ['applied twice', `UPDATE entries SET body = replace(body, '"command"', '"forgotten"')`],
])('the soak notices a move that is %s', SLOWLY, async (fault, sabotage) => {
  const databaseUrl = await freshDatabase();
  const { faults } = await soak({
    ...SHORT,
    kills: 1,
    databaseUrl,
    whileDown: async () => void (await query(databaseUrl, `DELETE FROM snapshots; ${sabotage}`)),
  });

  expect(faults).toContainEqual(expect.stringMatching(`^${fault}: `));
});
