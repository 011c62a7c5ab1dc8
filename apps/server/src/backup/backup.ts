import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { fileError, OperatorError } from '../errors';
import { hasDatabase } from '../store/data-folder';
import { nameOf, openStore, type StorePlace } from '../store/open';
import { countRooms } from './format';
import { askForBackup } from './live';
import { checkBackup } from './reading';
import { keepUnrelated, targetOf } from './target';
import { backupText } from './writing';

/** The file appears only once it is whole, so a failure leaves an older backup as it was. */
async function save(
  text: AsyncIterable<string | Buffer>,
  place: StorePlace,
  file: string,
  target: string,
): Promise<void> {
  const draft = `${target}.${process.pid}.part`;
  try {
    // It holds everybody's cards.
    await pipeline(text, createWriteStream(draft, { mode: 0o600, flush: true }));
    const codes = await checkBackup(draft).catch(() => {
      throw new OperatorError(
        `The server broke off the backup, and ${file} is unchanged. See its log, and try again.`,
      );
    });
    const previous = await keepUnrelated(target, codes);
    await rename(draft, target);
    console.log(`Backed up ${countRooms(codes.size)} to ${file}.`);
    console.log(`The source was ${nameOf(place)}.`);
    if (previous) {
      console.log(`The older backup may hold other rooms, so it is kept as ${previous}.`);
    }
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
  const target = await targetOf(file).catch((error: unknown) => {
    throw fileError('write', file, error);
  });
  if (place.databaseUrl === null) {
    refuseEmptyFolder(place.dataDir);
    const text = await askForBackup(place.dataDir);
    if (text) return save(text, place, file, target);
  }
  const store = await openStore(place, 'backup');
  await save(backupText(store), place, file, target).finally(() => store.close());
}
