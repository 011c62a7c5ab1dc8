import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';

/** The part of Emscripten's file system that PGlite's types leave out. */
interface EmscriptenFiles {
  lookupPath(path: string): {
    node: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };
  };
}

const DURABLE_START = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  ...['-c', 'fsync=on', '-c', 'wal_sync_method=fsync'],
];

/** Made beside its place and then moved in, so that a first start that is cut short leaves nothing. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  for (const file of readdirSync(draft, { recursive: true, withFileTypes: true })) {
    if (!file.isFile()) continue;
    const descriptor = openSync(join(file.parentPath, file.name), 'r+');
    fsyncSync(descriptor);
    closeSync(descriptor);
  }
  renameSync(draft, folder);
}

/** PGlite, made to call fsync at each commit. By itself it never does, so a power cut loses moves. */
export async function openPglite(
  folder: string,
  sync: (descriptor: number) => void = fsyncSync,
): Promise<PGlite> {
  if (!existsSync(folder)) await create(folder);
  const database = await PGlite.create(folder, { startParams: DURABLE_START });

  const { rows } = await database.query<{ data_directory: string }>('SHOW data_directory');
  const files = database.Module.FS as unknown as EmscriptenFiles;
  const { stream_ops } = files.lookupPath(`${rows[0]?.data_directory}/PG_VERSION`).node;
  stream_ops.fsync = ({ nfd }) => {
    if (nfd !== undefined) sync(nfd);
    return 0;
  };
  return database;
}
