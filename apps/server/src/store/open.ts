import type { Store } from './store';

export interface StorePlace {
  readonly databaseUrl: string | null;
  readonly dataDir: string;
}

/** Opens and migrates the database, loading only the driver that it needs. */
export async function openStore(place: StorePlace, use: 'serving' | 'bulk'): Promise<Store> {
  if (place.databaseUrl === null) return (await import('./embedded')).openEmbedded(place.dataDir);
  const { openPostgres, QUERY_MILLIS } = await import('./postgres');
  return openPostgres(place.databaseUrl, use === 'serving' ? QUERY_MILLIS : undefined);
}
