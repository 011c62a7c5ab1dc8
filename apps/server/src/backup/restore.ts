import { stat } from 'node:fs/promises';
import { readCode } from '@parlour/room';
import { fileError, FolderInUse, isDiskFull, messageOf, OperatorError } from '../errors';
import { nameOf, openStore, type StorePlace } from '../store/open';
import { countRooms } from './format';
import { checkBackup, readBackup } from './reading';

async function codesIn(file: string): Promise<Set<string>> {
  const stats = await stat(file);
  if (stats.isFile() || stats.isDirectory()) return checkBackup(file);
  throw new OperatorError(
    `Cannot read ${file}: a restore reads its backup twice, so it needs a regular file. ` +
      'Save the backup to one first.',
  );
}

/** Checks the whole file before it writes anything. Each room then goes in whole or not at all. */
export async function restore(
  place: StorePlace,
  file: string,
  replace: boolean,
  room?: string,
): Promise<void> {
  const codes = await codesIn(file).catch((error: unknown) => {
    throw fileError('read', file, error);
  });
  const only = room && (readCode(room) ?? room);
  if (only !== undefined && !codes.has(only)) {
    throw new OperatorError(`${file} has no room "${only}". Nothing was changed.`);
  }

  const store = await openStore(place, replace ? 'replace' : 'restore').catch((error: unknown) => {
    if (!(error instanceof FolderInUse)) throw error;
    throw new OperatorError(`Parlour is running on ${nameOf(place)}. Stop it first.`);
  });
  let restored = 0;
  let kept = 0;
  try {
    let chosen = false;
    let wanted = false;
    for await (const { head, part, more } of readBackup(file)) {
      if (head) chosen = only === undefined || head.code === only;
      if (!chosen) continue;
      if (head) wanted = await store.importRoom({ ...head, ...part }, replace, more);
      else if (wanted) await store.importPart(part, more);
      if (more) continue;
      if (wanted) restored++;
      else kept++;
    }
  } catch (error) {
    const cause = isDiskFull(error)
      ? 'the disk is full'
      : messageOf(error).trim().replace(/\.$/, '');
    throw new OperatorError(
      `The restore stopped after ${countRooms(restored)}: ${cause}. Run it again to add the rest.`,
    );
  } finally {
    await store.close();
  }

  console.log(`Restored ${countRooms(restored)} from ${file}.`);
  console.log(`The destination was ${nameOf(place)}.`);
  if (kept > 0) {
    console.log(`Left ${countRooms(kept)} that existed already; --replace would overwrite them.`);
  }
}
