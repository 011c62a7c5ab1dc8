import { readlink, realpath, rename, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { codeOf, OperatorError } from '../errors';
import { beginsAsBackup, checkBackup } from './reading';

/** The path that a backup to `file` takes, past any links. Only a backup or an empty file may be there. */
export async function targetOf(file: string): Promise<string> {
  const stats = await stat(file).catch((error: unknown) => {
    if (codeOf(error) !== 'ENOENT') throw error;
  });
  if (!stats) {
    const link = await readlink(file).catch(() => null);
    return link === null ? file : targetOf(resolve(await realpath(dirname(file)), link));
  }
  const refuse = (cause: string): OperatorError =>
    new OperatorError(`Cannot write ${file}: ${cause}, so it is unchanged. Name another file.`);
  if (stats.isDirectory()) throw refuse('it is a folder');
  if (!stats.isFile()) throw refuse('it is not a regular file');
  if (stats.size > 0 && !(await beginsAsBackup(file))) throw refuse('it is not a Parlour backup');
  return realpath(file);
}

/**
 * Clears the way for a backup of these rooms. An older one with none of them is probably of another
 * database, so it is kept, and this gives its new name.
 */
export async function keepUnrelated(
  target: string,
  codes: ReadonlySet<string>,
): Promise<string | null> {
  if (!(await stat(target).catch(() => null))?.size) return null;
  // One that cannot be read, as one from a newer version, may have any rooms.
  const old = await checkBackup(target).catch(() => null);
  if (old && (old.size === 0 || [...old].some((code) => codes.has(code)))) return null;
  if (codes.size === 0) {
    throw new OperatorError(
      `The database has no rooms, and ${target} has some, so it is unchanged. ` +
        'Check --data-dir or --database-url, or name another file.',
    );
  }
  const previous = await targetOf(`${target}.previous`);
  await rename(target, previous);
  return previous;
}
