import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { machineIn, query } from '@parlour/testbed';

/** A stand-in for a disk that fills, since making a real one takes privileges. */
export interface Disk {
  /** For the server. */
  readonly env: Readonly<Record<string, string>>;
  fill(): Promise<unknown> | undefined;
  empty(): Promise<unknown> | undefined;
  dispose?(): void;
}

/** No file in the data folder can grow. */
function underEmbedded(): Disk {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-disk-'));
  const machine = machineIn(folder);
  return {
    env: machine.env,
    fill: () => void machine.becomes('full'),
    empty: () => void machine.ceasesToBe('full'),
    dispose: () => rmSync(folder, { recursive: true }),
  };
}

/** Each append fails with PostgreSQL's own error, at its commit and so after its rows are returned. */
function underPostgres(url: string): Disk {
  const refuse = `
    CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
    CREATE CONSTRAINT TRIGGER refuse AFTER INSERT ON entries INITIALLY DEFERRED
    FOR EACH ROW EXECUTE FUNCTION refuse()`;
  return {
    env: {},
    fill: () => query(url, refuse),
    empty: () => query(url, 'DROP FUNCTION refuse CASCADE'),
  };
}

export function diskUnder(databaseUrl: string): Disk {
  return databaseUrl ? underPostgres(databaseUrl) : underEmbedded();
}
