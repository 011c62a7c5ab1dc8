import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { fileError, OperatorError } from '../errors';
import { openStore, type StorePlace } from '../store/open';
import { FORMAT, type Archive } from '../store/store';
import { archiveSchema, BACKUP_VERSION, countRooms, headerSchema, trailerSchema } from './format';

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}

/** Visits each room in a backup, and throws as soon as the file shows itself not to be whole. */
async function readBackup(
  file: string,
  visit?: (archive: Archive) => Promise<void>,
): Promise<void> {
  const refuse = (cause: string): OperatorError => new OperatorError(`${file} ${cause}.`);
  const newer = refuse('was written by a newer version of Parlour; upgrade to restore it');
  const foreign = refuse('is not a Parlour backup');
  const hash = createHash('sha256');
  let number = 0;
  let whole = false;

  for await (const line of createInterface({
    input: createReadStream(file),
    crlfDelay: Infinity,
  })) {
    const value = parseLine(line);
    number++;
    if (whole) {
      if (line.trim() !== '') throw refuse(`goes on after its end, at line ${number}`);
    } else if (number === 1) {
      const { data: header } = headerSchema.safeParse(value);
      if (!header) throw foreign;
      if (header.parlourBackup > BACKUP_VERSION) throw newer;
    } else if (trailerSchema.safeParse(value).success) {
      whole = trailerSchema.parse(value).sha256 === hash.copy().digest('hex');
      if (!whole) throw refuse('is damaged: its checksum does not match');
    } else {
      const { data: archive } = archiveSchema.safeParse(value);
      if (!archive) throw refuse(`is damaged or cut short at line ${number}`);
      if ([...archive.entries, ...archive.games].some(({ format }) => format > FORMAT)) throw newer;
      await visit?.(archive);
    }
    hash.update(line);
  }
  if (!whole) throw number === 0 ? foreign : refuse(`is cut short after line ${number}`);
}

/** Checks the whole file before it writes anything. Each room then goes in whole or not at all. */
export async function restore(place: StorePlace, file: string, replace: boolean): Promise<void> {
  await readBackup(file).catch((error: unknown) => {
    throw fileError('read', file, error);
  });

  const store = await openStore(place, 'bulk');
  let restored = 0;
  let kept = 0;
  await readBackup(file, async (archive) => {
    if (await store.importRoom(archive, replace)) restored++;
    else kept++;
  }).finally(() => store.close());

  console.log(`Restored ${countRooms(restored)} from ${file}.`);
  if (kept > 0) {
    console.log(`Left ${countRooms(kept)} that existed already; --replace would overwrite them.`);
  }
}
