import { setFlagsFromString } from 'node:v8';
import { offerBackups } from '../backup/live';
import type { Config } from '../config';
import { checkAddress } from '../listen';
import type { Parts, RunningServer } from '../server';
import { findCloudflared } from '../share/cloudflared';
import { Tunnel } from '../share/tunnel';
import { openStore } from '../store/open';
import { systemTime } from '../time';
import { banner, newLinkNotice } from './banner';
import { waitForDatabase } from './database-wait';

/** A drain that takes longer is stuck on a database that is away. No acknowledged move is at risk. */
const DRAIN_MILLIS = 8000;

function stopRequested(share: boolean): Promise<void> {
  // Left to its default, a hang-up would end Parlour and leave cloudflared running.
  const signals = ['SIGINT', 'SIGTERM', ...(share ? ['SIGHUP'] : [])];
  return new Promise((resolve) => {
    // npm passes on a Ctrl-C that the terminal has also sent here, so repeats mean nothing more.
    for (const signal of signals) process.on(signal, () => resolve());
  });
}

/** A tunnel that fails is tried again, and the LAN link works meanwhile. */
async function openTunnel(tunnel: Tunnel, server: RunningServer, config: Config): Promise<void> {
  tunnel.on('lost', (cause) =>
    console.error(`parlour: The public link is down (${cause}). Trying again.`),
  );
  tunnel.on('notice', (text) => console.error(`parlour: ${text}`));
  console.log('Opening the public link…');
  await tunnel.open(await server.openForTunnel());
  tunnel.on('opened', (origin) => console.log(newLinkNotice(config, server.port, origin)));
}

export async function serve(
  config: Config,
  share: boolean,
  parts: Partial<Parts> = {},
): Promise<void> {
  // Left alone, V8 collects a busy node's whole heap each time that it grows by a tenth, every few
  // seconds, and the moves that coincide with that are slow. This lets it double in between.
  setFlagsFromString('--heap-growing-percent=100');
  const tunnel = share
    ? new Tunnel(findCloudflared(process.env.PATH ?? '', process.platform))
    : undefined;
  const stopping = stopRequested(share);
  await checkAddress(config);
  const opening = openStore(config, 'serving');
  // Its failure is thrown below, once the server's code has loaded.
  opening.catch(() => undefined);
  const { startServer } = await import('../server');
  const store = await (config.databaseUrl === null
    ? opening
    : waitForDatabase(opening, stopping, systemTime));
  if (store === null) process.exit(0);
  let stopBackups = (): void => undefined;
  try {
    if (config.databaseUrl === null) stopBackups = await offerBackups(config.dataDir, store);
    const server = await startServer(config, { ...parts, store, tunnel });
    if (tunnel) await Promise.race([openTunnel(tunnel, server, config), stopping]);
    console.log(banner(config, server.port, tunnel?.origin));
    await stopping;
    setTimeout(() => process.exit(0), DRAIN_MILLIS).unref();
    await Promise.all([server.close(), tunnel?.close()]);
  } finally {
    stopBackups();
    await store.close();
  }
  process.exit(0);
}
