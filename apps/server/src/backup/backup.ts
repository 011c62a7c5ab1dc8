import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { open, rename, rm, type FileHandle } from 'node:fs/promises';
import { fileError, OperatorError } from '../errors';
import { openStore, type StorePlace } from '../store/open';
import type { Store } from '../store/store';
import { BACKUP_VERSION, countRooms } from './format';

/** Each room is read as of one instant, so a server on PostgreSQL can play on meanwhile. */
async function writeRooms(store: Store, output: FileHandle): Promise<number> {
  const hash = createHash('sha256');
  const writeLine = async (value: object): Promise<void> => {
    const line = JSON.stringify(value);
    hash.update(line);
    await output.appendFile(`${line}\n`);
  };

  let rooms = 0;
  await writeLine({ parlourBackup: BACKUP_VERSION });
  let codes = await store.roomCodes('');
  while (codes.length > 0) {
    for (const code of codes) {
      const archive = await store.exportRoom(code);
      if (!archive) continue;
      await writeLine(archive);
      rooms++;
    }
    codes = await store.roomCodes(codes.at(-1) ?? '');
  }
  await writeLine({ rooms, sha256: hash.copy().digest('hex') });
  await output.sync();
  return rooms;
}

/** The file appears only once it is whole, so a failure leaves an older backup as it was. */
export async function backup(place: StorePlace, file: string): Promise<void> {
  if (place.databaseUrl === null && !existsSync(place.dataDir)) {
    throw new OperatorError(`There is no data folder at ${place.dataDir} to back up.`);
  }
  const draft = `${file}.${process.pid}.part`;
  const store = await openStore(place, 'bulk');
  try {
    // It holds everybody's cards.
    const output = await open(draft, 'w', 0o600);
    const rooms = await writeRooms(store, output).finally(() => output.close());
    await rename(draft, file);
    console.log(`Backed up ${countRooms(rooms)} to ${file}.`);
  } catch (error) {
    await rm(draft, { force: true });
    throw fileError('write', file, error);
  } finally {
    await store.close();
  }
}
