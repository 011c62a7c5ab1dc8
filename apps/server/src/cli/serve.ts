import { setFlagsFromString } from 'node:v8';
import { renderUnicodeCompact } from 'uqr';
import { lanHost } from '../addresses';
import type { Config } from '../config';
import { checkAddress } from '../listen';
import { openStore } from '../store/open';

/** A drain that takes longer is stuck on a database that is away. No acknowledged move is at risk. */
const DRAIN_MILLIS = 8000;

function banner({ host, publicOrigin, databaseUrl, dataDir }: Config, port: number): string {
  const lan = lanHost(host);
  const local = host !== null && lan?.includes(host) ? lan : 'localhost';
  const shared = publicOrigin ?? (lan && `http://${lan}:${port}`);
  return [
    '',
    renderUnicodeCompact(shared ?? `http://${local}:${port}`, { border: 2 }),
    '',
    'Parlour is ready.',
    `  On this computer:  http://${local}:${port}`,
    `  On phones:         ${shared ?? 'out of reach, as it is not listening on a network'}`,
    `  Rooms are kept in: ${databaseUrl === null ? dataDir : 'PostgreSQL'}`,
    '',
  ].join('\n');
}

function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    // npm passes on a Ctrl-C that the terminal has also sent here, so repeats mean nothing more.
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve());
  });
}

export async function serve(config: Config): Promise<void> {
  // Left alone, V8 collects a busy node's whole heap each time that it grows by a tenth, every few
  // seconds, and the moves that coincide with that are slow. This lets it double in between.
  setFlagsFromString('--heap-growing-percent=100');
  const stopping = stopRequested();
  await checkAddress(config);
  const [store, { startServer }] = await Promise.all([
    openStore(config, 'serving'),
    import('../server'),
  ]);
  try {
    const server = await startServer(config, { store });
    console.log(banner(config, server.port));
    await stopping;
    setTimeout(() => process.exit(0), DRAIN_MILLIS).unref();
    await server.close();
  } finally {
    await store.close();
  }
  process.exit(0);
}
