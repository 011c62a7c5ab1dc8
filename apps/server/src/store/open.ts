import { setFlagsFromString } from 'node:v8';
import type { Store, Use } from './store';

export interface StorePlace {
  readonly databaseUrl: string | null;
  readonly dataDir: string;
}

/** For messages, so without the URL's user, password or parameters. */
export function nameOf({ databaseUrl, dataDir }: StorePlace): string {
  if (databaseUrl === null) return `the data folder ${dataDir}`;
  const url = URL.canParse(databaseUrl) ? new URL(databaseUrl) : null;
  // A password that is not escaped spills over into the host and the path.
  const plain = url && !`${url.pathname}${url.search}${url.hash}`.includes('@');
  return plain ? `PostgreSQL at ${url.host}${url.pathname}` : 'PostgreSQL';
}

/** Replacing a very large room is one long statement. */
const BULK_SECONDS = 600;

/** Opens and migrates the database, loading only the driver that it needs. */
export async function openStore(place: StorePlace, use: Use): Promise<Store> {
  // On a machine with memory to spare, V8 would let a restore's garbage grow to hundreds of MB.
  // Optimising the embedded database's WebAssembly would take tens more, and a command is soon over.
  if (use !== 'serving') {
    setFlagsFromString('--heap-growing-percent=25 --no-wasm-dynamic-tiering --no-wasm-tier-up');
  }
  if (place.databaseUrl === null) {
    const { openEmbedded, PATIENCE_SECONDS } = await import('./embedded');
    return openEmbedded(place.dataDir, use === 'serving' ? PATIENCE_SECONDS : BULK_SECONDS);
  }
  return (await import('./postgres')).openPostgres(place.databaseUrl, use);
}
