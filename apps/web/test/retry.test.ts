import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { retry } from '../src/kit/retry';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a fetch is tried until it comes, and each failure is counted', async () => {
  const load = vi.fn().mockRejectedValueOnce('no').mockRejectedValueOnce('no');
  const told = [];
  const tell = (news) => told.push(news);
  retry(load.mockResolvedValue('words'), tell, tell);
  await vi.runAllTimersAsync();
  expect(told).toEqual([1, 2, 'words']);
});

test('a fetch that is no longer wanted is not tried again', async () => {
  const load = vi.fn().mockRejectedValue('no');
  const stop = retry(load, () => undefined);
  await vi.advanceTimersByTimeAsync(3000);
  stop();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(load).toHaveBeenCalledTimes(2);
});
