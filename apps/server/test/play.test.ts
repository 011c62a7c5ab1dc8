import { expect, test } from 'vitest';
import { startNode } from './harness/node';
import { connect, flush, playUntil, startTable } from './harness/table';

test.each(['dividend', 'clue'])('%s is played to its end and recorded', async (game) => {
  const node = await startNode();
  const { code, players, host } = await startTable(node, game, 4);
  const spectator = await connect(node.origin, code);
  await expect(node.api.record(code, 1)).rejects.toMatchObject({ status: 404 });

  await playUntil(players);
  await flush([spectator]);

  expect(spectator.view).toEqual(await node.api.view(code));
  const { games } = await node.api.history(code);
  expect(games).toMatchObject([{ number: 1, game, unfinished: false }]);
  const record = await node.api.record(code, 1);
  expect(Object.values(record.names)).toEqual(['Ann', 'Bo', 'Cy', 'Di']);
  expect(record.review).toBe(host.view.room.review);
  expect(await node.api.review(record.review)).toEqual(record);
  expect(JSON.stringify(record)).not.toContain(code);
});
