import { IncomingMessage } from 'node:http';
import { Socket } from 'node:net';
import { expect, test } from 'vitest';
import { Addresses } from '../../src/addresses';
import { readConfig } from '../../src/config';

const addresses = new Addresses(readConfig({ host: '127.0.0.1' }, {}));

/** Its socket is not connected, as when the client has already gone. */
function request(headers: Record<string, string>) {
  return Object.assign(new IncomingMessage(new Socket()), { headers });
}

test('a request with a malformed host still has an address after its client has gone', () => {
  expect(addresses.publicOrigin(request({ host: '%' }))).toBe('http://localhost:3000');
});

test('an origin that is no address is refused, however hot the code has become', () => {
  const origin = Buffer.from('http://Ãa').toString('latin1');
  const knock = request({ host: 'localhost', origin });
  const answers = new Set(Array.from({ length: 30_000 }, () => addresses.isOwnOrigin(knock)));
  expect([...answers]).toEqual([false]);
});
