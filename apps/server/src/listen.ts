import { once } from 'node:events';
import { createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { FastifyInstance } from 'fastify';
import type { Config } from './config';
import { codeOf, OperatorError } from './errors';

/** Room for a crowd that reconnects at once. The kernel may allow fewer. */
const BACKLOG = 16_384;

function explain(error: unknown, { port, host }: Config): unknown {
  switch (codeOf(error)) {
    case 'EADDRINUSE':
      return new OperatorError(
        `Port ${port} is already in use. Choose another with --port or PORT.`,
      );
    case 'EACCES':
      return new OperatorError(
        `This user may not listen on port ${port}. Choose another with --port.`,
      );
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return new OperatorError(
        `HOST (--host) is ${host}, which is not an address of this machine.`,
      );
    default:
      return error;
  }
}

/** Fails now if listening would, before the database is opened or made. */
export async function checkAddress(config: Config): Promise<void> {
  const probe = createServer((socket) => socket.destroy());
  try {
    await once(probe.listen(config.port, config.host ?? undefined), 'listening');
  } catch (error) {
    throw explain(error, config);
  }
  await once(probe.close(), 'close');
}

export async function listen(app: FastifyInstance, config: Config): Promise<void> {
  const hasIpv6 = Object.values(networkInterfaces())
    .flat()
    .some((entry) => entry?.family === 'IPv6');
  // `::` is every IPv4 interface too.
  const host = config.host ?? (hasIpv6 ? '::' : '0.0.0.0');
  await app.listen({ port: config.port, host, backlog: BACKLOG }).catch((error: unknown) => {
    throw explain(error, config);
  });
}
