import { createWriteStream, statSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { fileError, OperatorError } from '../errors';
import { hasDatabase } from '../store/data-folder';
import { openStore, type StorePlace } from '../store/open';
import { countRooms } from './format';
import { askForBackup } from './live';
import { checkBackup, readBackup } from './reading';
import { backupText } from './writing';

/** A file that cannot be read, as one from a newer version, may have some. */
async function mayHoldRooms(file: string): Promise<boolean> {
  if (!statSync(file, { throwIfNoEntry: false })?.size) return false;
  const parts = readBackup(file);
  const { done } = await parts.next().catch(() => ({ done: false }));
  await parts.return(undefined);
  return !done;
}

/** The file appears only once it is whole, so a failure leaves an older backup as it was. */
async function save(text: AsyncIterable<string | Buffer>, file: string): Promise<void> {
  const draft = `${file}.${process.pid}.part`;
  try {
    // It holds everybody's cards.
    await pipeline(text, createWriteStream(draft, { mode: 0o600, flush: true }));
    const rooms = await checkBackup(draft).catch(() => {
      throw new OperatorError(
        `The server broke off the backup, and ${file} is unchanged. See its log, and try again.`,
      );
    });
    if (rooms === 0 && (await mayHoldRooms(file))) {
      throw new OperatorError(
        `The database has no rooms, and ${file} has some, so it is unchanged. ` +
          'Check --data-dir or --database-url, or name another file.',
      );
    }
    await rename(draft, file);
    console.log(`Backed up ${countRooms(rooms)} to ${file}.`);
  } catch (error) {
    await rm(draft, { force: true });
    throw fileError('write', file, error);
  }
}

function refuseEmptyFolder(folder: string): void {
  try {
    if (hasDatabase(folder)) return;
  } catch (error) {
    throw fileError('read', folder, error);
  }
  throw new OperatorError(
    `There is no Parlour data at ${folder} to back up. Check --data-dir or --database-url.`,
  );
}

export async function backup(place: StorePlace, file: string): Promise<void> {
  if (place.databaseUrl === null) {
    refuseEmptyFolder(place.dataDir);
    const text = await askForBackup(place.dataDir);
    if (text) return save(text, file);
  }
  const store = await openStore(place, 'backup');
  await save(backupText(store), file).finally(() => store.close());
}
