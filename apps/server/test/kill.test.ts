import { expect, test } from 'vitest';
import { startProcess } from './harness/command';
import { freshDatabase } from './harness/node';
import { flush, playUntil, startTable } from './harness/table';

test.each(['embedded', 'PostgreSQL'])(
  'on %s, games killed in every phase resume where they were, on the same connections',
  async (database) => {
    const server = await startProcess(
      database === 'embedded' ? {} : { DATABASE_URL: await freshDatabase() },
    );
    const tables = [];
    async function playTo(game, phase) {
      const table = await startTable(server, game, 4, { seconds: 300 });
      const { players, host } = table;
      await playUntil(players, () => host.view.table.phase === phase, { patience: Infinity });
      tables.push(table);
      return players;
    }
    for (const phase of ['start', 'move', 'suggest', 'disprove', 'end'])
      await playTo('clue', phase);
    const [, writer] = await playTo('dividend', 'writing');
    await writer.does({ type: 'draft', channel: 'where', text: 'half a th' });
    const [decoder] = await playTo('dividend', 'shopping');
    await decoder.does({ type: 'buy', channel: 'look' });
    await playTo('dividend', 'reveal');

    const everyone = tables.flatMap(({ players }) => players);
    await flush(everyone);
    const before = everyone.map(({ view }) => view);
    await server.restart();
    await Promise.all(
      everyone.map((guest) =>
        guest.until(
          (view) => !before.includes(view) && view.room.seats.every(({ online }) => online),
        ),
      ),
    );

    expect(decoder.view.table.deadline).toBeGreaterThan(Date.now());
    expect(everyone.map(({ view }) => view)).toEqual(before);
    await Promise.all(tables.map(({ players }) => playUntil(players, undefined, { patience: 2 })));
  },
);
