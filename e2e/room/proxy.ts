import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';

/** An office's proxy, on loopback, in front of the test's own server. */
export async function proxyWithoutWebSockets(port: number, manner: 'refuses' | 'never answers') {
  const blocked: Duplex[] = [];
  const proxy = createServer((incoming, outgoing) => {
    const { method, url: path, headers } = incoming;
    const onward = request({ host: '127.0.0.1', port, method, path, headers }, (answer) => {
      answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers));
    });
    incoming.pipe(onward).on('error', () => outgoing.destroy());
  });
  proxy.on('upgrade', (_request, socket) => {
    blocked.push(socket.on('error', () => socket.destroy()));
    if (manner === 'refuses') socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  return {
    origin: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    blocked,
    close() {
      for (const socket of blocked) socket.destroy();
      proxy.close().closeAllConnections();
    },
  };
}
