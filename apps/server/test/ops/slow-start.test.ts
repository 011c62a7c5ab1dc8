import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { openPostgres } from '../../src/store/postgres';
import { freshDatabase } from '../harness/node';

const SLOWER_THAN_IN_PLAY_MILLIS = 3500;

test('a start waits longer for its first connection than a move would', async () => {
  const url = new URL(await freshDatabase());
  const port = Number(url.port);
  let connections = 0;
  const slowLine = createServer((client) => {
    const relay = () => {
      const database = connect(port, '127.0.0.1').on('error', () => undefined);
      client.pipe(database).pipe(client);
    };
    client.on('error', () => undefined);
    setTimeout(relay, connections++ === 0 ? SLOWER_THAN_IN_PLAY_MILLIS : 0);
  });
  await once(slowLine.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void slowLine.close());
  url.port = String((slowLine.address() as AddressInfo).port);

  const store = await openPostgres(url.href);
  onTestFinished(() => store.close());

  expect(await store.roomCodes('')).toEqual([]);
});
