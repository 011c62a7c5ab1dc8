import { expect, test } from 'vitest';
import { steadyClock } from '../../src/time';
import { startProcess } from '../harness/command';
import { ManualTime } from '../harness/manual-time';
import { startNode } from '../harness/node';
import { connect, startTable } from '../harness/table';
import { machine } from './machine';

const HOUR = 3_600_000;

test('a clock runs out although the system’s time is set back an hour', async () => {
  const laptop = machine();
  const { host } = await startTable(await startProcess(laptop.env), 'clue', 3, { seconds: 5 });
  laptop.becomes('an-hour-back');
  await host.until(({ table }) => table.log.some(({ timedOut }) => timedOut));
});

test('a clock that was stored before the time was set back starts afresh', async () => {
  const before = await startNode();
  const { code, host } = await startTable(before, 'clue', 3, { seconds: 5 });
  await before.close();

  const { origin, time } = await startNode({ time: new ManualTime(before.time.now() - HOUR) });
  const back = await connect(origin, code, host.token);
  await back.does({ type: 'say', text: 'Back again' });
  expect(back.view.table.deadline).toBe(time.now() + 5000);
});

test('the server’s time ignores a step back, and follows a step forward once that has caught up', () => {
  let [system, monotonic] = [10 * HOUR, 0];
  const now = steadyClock(
    () => system,
    () => monotonic,
  );
  const aSecondLater = (step: number) => {
    [system, monotonic] = [system + 1000 + step, monotonic + 1000];
    return now() - 10 * HOUR;
  };
  expect([0, -HOUR, 0, HOUR, HOUR].map(aSecondLater)).toEqual([
    1000,
    2000,
    3000,
    4000,
    5000 + HOUR,
  ]);
});
