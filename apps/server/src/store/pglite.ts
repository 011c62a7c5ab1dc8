import * as fs from 'node:fs';
import { PGlite, type Extension } from '@electric-sql/pglite';
import { syncFolder } from './data-folder';

interface Stream {
  readonly nfd: number;
  readonly flags: number;
  readonly node: { readonly mode: number };
}

/** The parts of Emscripten's module that PGlite's types leave out. */
interface Internals {
  readonly FS: { isDir(mode: number): boolean };
  readonly NODEFS: {
    readonly stream_ops: { fsync?: (stream: Stream) => number };
    realPath(node: Stream['node']): string;
    tryFSOperation(operation: () => void): void;
  };
  _PostgresMainLoopOnce: () => void;
}

const START = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  ...['-c', 'fsync=on', '-c', 'wal_sync_method=fsync'],
  // The default of 128 MB is all taken at once, and the system caches the same files.
  ...['-c', 'shared_buffers=16MB'],
  // Emscripten's fallocate reserves nothing, so a full disk would show only at a checkpoint.
  ...['-c', 'file_extend_method=write_zeros'],
];

const ACCESS_MODE = 0b11;
/** How PGlite leaves its main loop after an ordinary SQL error. */
const SQL_ERROR_STATUS = 100;
/** PostgreSQL's last words have the C library's text for an error, and not its code. */
const CODES = {
  'No space left on device': 'ENOSPC',
  'uota exceeded': 'EDQUOT',
  'Read-only file system': 'EROFS',
  'Permission denied': 'EACCES',
};

function sync({ FS, NODEFS }: Internals, { nfd, flags, node }: Stream): void {
  if (FS.isDir(node.mode)) return syncFolder(nfd);
  if ((flags & ACCESS_MODE) !== 0) return fs.fsyncSync(nfd);
  // Windows syncs only through a descriptor that can write.
  const writable = fs.openSync(NODEFS.realPath(node), 'r+');
  try {
    fs.fsyncSync(writable);
  } finally {
    fs.closeSync(writable);
  }
}

/** An extension, since that runs before PostgreSQL does, whose crash recovery must sync too. */
const durability: Extension = {
  name: 'durability',
  setup(_database, options: { preRun: ((module: Internals) => void)[] }) {
    options.preRun.push((module) => {
      module.NODEFS.stream_ops.fsync = (stream) => {
        module.NODEFS.tryFSOperation(() => sync(module, stream));
        return 0;
      };
    });
    return Promise.resolve({});
  },
};

/**
 * PGlite, made to call fsync: by itself it never does, so a power cut loses moves. It also goes on
 * calling a PostgreSQL that has died, for ever and without yielding, so `die` must end the thread.
 */
export async function openPglite(folder: string, die: (cause: Error) => never): Promise<PGlite> {
  let lastWords: Error | undefined;
  const onStderr = (line: string): boolean => {
    const message = /^[^"]*? (?:FATAL|PANIC): +(.*)/.exec(line)?.[1];
    const code = Object.entries(CODES).find(([text]) => message?.includes(text))?.[1];
    if (message) lastWords ??= Object.assign(new Error(message), { code: code ?? 'PANIC' });
    return false;
  };
  const database = await PGlite.create(folder, {
    startParams: START,
    extensions: { durability },
    onStderr,
  }).catch((error: unknown) => {
    throw lastWords ?? error;
  });

  const module = database.Module as unknown as Internals;
  const runOnce = module._PostgresMainLoopOnce;
  module._PostgresMainLoopOnce = () => {
    try {
      runOnce();
    } catch (error) {
      if ((error as { status?: number }).status === SQL_ERROR_STATUS) throw error;
      die(lastWords ?? new Error('PostgreSQL stopped', { cause: error }));
    }
  };
  return database;
}
