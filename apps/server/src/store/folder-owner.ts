import * as fs from 'node:fs';
import { join } from 'node:path';
import { codeOf } from '../errors';

/** Visits a path and all that is under it. It follows no link. */
function walk(path: string, visit: (path: string, stats: fs.Stats) => void): void {
  const stats = fs.lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return;
  visit(path, stats);
  if (stats.isDirectory()) for (const name of fs.readdirSync(path)) walk(join(path, name), visit);
}

/**
 * Gives what root has made at these paths to the user whose folder it is. Root cannot simply become
 * that user, who under systemd's DynamicUser has no way to the folder from outside the service.
 */
export function handBack(folder: string, paths: readonly string[]): void {
  if (process.geteuid?.() !== 0) return;
  try {
    const owner = [...paths, folder]
      .map((path) => fs.statSync(path, { throwIfNoEntry: false }))
      .find((stats) => stats && stats.uid !== 0);
    if (!owner) return;
    for (const top of paths) {
      walk(top, (path, stats) => {
        const alsoElsewhere = stats.nlink > 1 && !stats.isDirectory();
        if (stats.uid === 0 && !alsoElsewhere) fs.lchownSync(path, owner.uid, owner.gid);
      });
    }
  } catch {
    // Not every file system lets root do so. The owner's next start then names the file.
  }
}

/** The error for the first thing under a path that this user may not change, if there is one. */
export function denialUnder(top: string): unknown {
  try {
    walk(top, (path, stats) => {
      if (stats.isFile()) fs.closeSync(fs.openSync(path, 'r+'));
      else if (stats.isDirectory()) fs.accessSync(path, fs.constants.W_OK);
    });
  } catch (error) {
    if (codeOf(error) === 'EACCES') return error;
  }
  return undefined;
}
