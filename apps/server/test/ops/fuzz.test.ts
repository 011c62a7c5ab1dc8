import { fuzz } from '@parlour/trials/fuzz';
import { expect, test } from 'vitest';
import { freshDatabase } from '../harness/node';

const SLOWLY = { timeout: 400_000 };

test('malformed and out-of-turn input harms nothing, and games go on beside', SLOWLY, async () => {
  const report = await fuzz({ inputs: 10_000, seed: 1, databaseUrl: await freshDatabase() });

  expect(report.faults).toEqual([]);
  expect(Object.values(report.sent).reduce((sum, count) => sum + count)).toBe(10_000);
  expect(report.gamesBeside).toBe(4);
});

test('the fuzzer notices a room that changes', SLOWLY, async () => {
  const { faults } = await fuzz({
    inputs: 1000,
    seed: 2,
    databaseUrl: await freshDatabase(),
    async afterRound(_sent, [lobby]) {
      await lobby!.players[0].line.act({ type: 'say', text: 'Not so still' });
    },
  });

  expect(faults).toContainEqual(expect.stringMatching('^changed: a view of'));
  expect(faults).toContainEqual(expect.stringMatching('^changed: the log of'));
});
