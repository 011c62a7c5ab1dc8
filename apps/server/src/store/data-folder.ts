import * as fs from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { codeOf, isDiskFull, messageOf, OperatorError } from '../errors';
import { PATHS } from '../paths';
import { knownMigrations, refuseNewer } from './migrate';

/** The PostgreSQL inside PGlite. It cannot open the files of any other major version. */
const POSTGRES_MAJOR = '19';
/** A new segment of the write-ahead log, and some to spare. */
const WORKING_BYTES = 20 * 2 ** 20;

const ELSEWHERE = 'or choose another folder with --data-dir';

export function databaseIn(folder: string): string {
  return join(folder, 'postgres');
}

export function hasDatabase(folder: string): boolean {
  const database = databaseIn(folder);
  return fs.existsSync(database) && fs.readdirSync(database).length > 0;
}

export function hasWorkingRoom(folder: string): boolean {
  try {
    const { bavail, bsize } = fs.statfsSync(folder);
    return bavail * bsize >= WORKING_BYTES;
  } catch {
    // Not every file system says, and then only trying will tell.
    return true;
  }
}

/** Merely opening the database writes to it, so its versions are read from plain files first. */
export function refuseOtherVersions(folder: string): void {
  const note = join(folder, 'migrations.txt');
  refuseNewer(fs.existsSync(note) ? (fs.readFileSync(note, 'utf8').match(/\S+/g) ?? []) : []);
  if (!hasDatabase(folder)) return;

  const file = join(databaseIn(folder), 'PG_VERSION');
  if (!fs.existsSync(file)) throw new Error(`${file} is missing`);
  const major = fs.readFileSync(file, 'utf8').trim();
  if (major === POSTGRES_MAJOR) return;
  if (!/^[\d.]+$/.test(major)) throw new Error(`${file} holds no version`);
  throw new OperatorError(
    `The data folder ${folder} was made by PostgreSQL ${major}, and this Parlour embeds ` +
      `PostgreSQL ${POSTGRES_MAJOR}. Run "parlour backup FILE" with the Parlour that made it, then ` +
      '"parlour restore FILE" with this one and a new --data-dir. Nothing was changed.',
  );
}

export function noteVersion(folder: string): void {
  const note = join(folder, 'migrations.txt');
  fs.writeFileSync(`${note}.new`, `${knownMigrations().join('\n')}\n`, { flush: true });
  fs.renameSync(`${note}.new`, note);
}

/** Windows cannot sync a folder, and its file system does not need it. */
export function syncFolder(descriptor: number): void {
  try {
    fs.fsyncSync(descriptor);
  } catch (error) {
    if (!['EPERM', 'EINVAL', 'EBADF', 'ENOTSUP'].includes(codeOf(error) ?? '')) throw error;
  }
}

function syncFolderAt(path: string): void {
  const descriptor = fs.openSync(path, 'r');
  try {
    syncFolder(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Made beside its place and then moved in, so that a first start that is cut short leaves nothing. */
export function createDatabase(folder: string): void {
  const database = databaseIn(folder);
  const draft = `${database}.new`;
  const discardDraft = (): void => fs.rmSync(draft, { recursive: true, force: true });
  discardDraft();
  try {
    const folders = [draft];
    fs.mkdirSync(draft, { mode: 0o700 });
    for (const [name, bytes] of Object.entries(unzipSync(fs.readFileSync(PATHS.emptyDatabase)))) {
      const path = join(draft, name);
      if (name.endsWith('/')) {
        fs.mkdirSync(path, { recursive: true, mode: 0o700 });
        folders.push(path);
      } else fs.writeFileSync(path, bytes, { mode: 0o600, flush: true });
    }
    folders.forEach(syncFolderAt);
    if (fs.existsSync(database)) fs.rmdirSync(database);
    fs.renameSync(draft, database);
    syncFolderAt(folder);
  } finally {
    discardDraft();
  }
}

function causeAndCure(error: unknown): string {
  const [code, message] = [codeOf(error), messageOf(error)];
  if (isDiskFull(error)) return `the disk is full. Free 100 MB, ${ELSEWHERE}`;
  if (code === 'EROFS') return `it is on a read-only disk. Make that writable, ${ELSEWHERE}`;
  if (code === 'EACCES' || code === 'EPERM') {
    return `this user may not write to it. Change its owner or its permissions, ${ELSEWHERE}`;
  }
  if (code === 'EEXIST' || code === 'ENOTDIR') {
    return `a file is in its place. Move that away, ${ELSEWHERE}`;
  }
  return `${message}. If it is damaged, restore a backup into a new --data-dir`;
}

export function cannotOpen(folder: string, error: unknown): OperatorError {
  if (error instanceof OperatorError) return error;
  return new OperatorError(`Cannot open the data folder ${folder}: ${causeAndCure(error)}.`);
}
