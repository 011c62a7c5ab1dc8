import { fileError, isDiskFull, messageOf, OperatorError } from '../errors';
import { openStore, type StorePlace } from '../store/open';
import { countRooms } from './format';
import { checkBackup, readBackup } from './reading';

/** Checks the whole file before it writes anything. Each room then goes in whole or not at all. */
export async function restore(place: StorePlace, file: string, replace: boolean): Promise<void> {
  await checkBackup(file).catch((error: unknown) => {
    throw fileError('read', file, error);
  });

  const store = await openStore(place, replace ? 'replace' : 'restore');
  let restored = 0;
  let kept = 0;
  try {
    let wanted = false;
    for await (const { head, part, more } of readBackup(file)) {
      if (head) wanted = await store.importRoom({ ...head, ...part }, replace, more);
      else if (wanted) await store.importPart(part, more);
      if (more) continue;
      if (wanted) restored++;
      else kept++;
    }
  } catch (error) {
    const cause = isDiskFull(error) ? 'the disk is full' : messageOf(error).trim();
    throw new OperatorError(
      `The restore stopped after ${countRooms(restored)}: ${cause}. Run it again to add the rest.`,
    );
  } finally {
    await store.close();
  }

  console.log(`Restored ${countRooms(restored)} from ${file}.`);
  if (kept > 0) {
    console.log(`Left ${countRooms(kept)} that existed already; --replace would overwrite them.`);
  }
}
