import { clue } from '@parlour/clue';
import { nextMove } from '@parlour/testbed';
import { thimble } from '@parlour/thimble';
import { expect, test } from 'vitest';
import { startNode } from './harness/node';
import { flush, startTable } from './harness/table';

test('a third game needs only its line in the registry', async () => {
  const node = await startNode({ registry: [{ game: clue }, { game: thimble }] });
  const { code, players, host } = await startTable(node, 'thimble', 2, { cups: 8 });
  expect(() => nextMove(host.view)).toThrow('no player for "thimble"');
  while (host.view.room.status === 'playing') {
    const lifter = players.find(({ seat }) => host.view.room.waitingFor.includes(seat))!;
    await lifter.does({ type: 'lift', cup: host.view.table.cups[0] });
    await flush(players);
  }
  const { outcome } = host.view.table;
  expect(await node.api.record(code, 1)).toMatchObject({ ...outcome, settings: { cups: 8 } });
  await host.does({ type: 'rematch', game: 'clue' });
});

test('a server does not start with a game whose names clash with the room’s', async () => {
  const me = thimble.schemas.me.extend({ host: thimble.schemas.me });
  const game = { ...thimble, schemas: { ...thimble.schemas, me } };
  await expect(startNode({ registry: [{ game }] })).rejects.toThrow('"host" is the room’s');
});
