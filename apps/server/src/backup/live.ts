import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { ForeignFile } from '../errors';
import { hashOf, newSecret } from '../secrets';
import { cannotOpen, readOwn } from '../store/data-folder';
import { dialFolder, listenAtFolder } from '../store/folder-socket';
import type { Store } from '../store/store';
import { backupText } from './writing';

// Only one process can open an embedded database, so a running server makes its own backups. Other
// users can reach its socket, or stand in its place, so each side shows that it can read the key
// file: one sends the password, and the other the countersign.

const SILENCE_MILLIS = 60_000;
const KEY = /^[\w-]{32} [\w-]{32}$/;

function keyFile(folder: string): string {
  return join(folder, 'backup.key');
}

/** Whether a socket's first bytes are the secret. It leaves the rest unread. */
function opensWith(socket: Socket, secret: string): Promise<boolean> {
  return new Promise((resolve) => {
    // One listener for the whole wait: a new one is told at once of the bytes that are already there.
    const look = (): void => {
      const bytes = socket.read(secret.length) as Buffer | null;
      if (!bytes) return;
      socket.off('readable', look);
      resolve(hashOf(bytes.toString()) === hashOf(secret));
    };
    socket.on('readable', look).once('close', () => resolve(false));
  });
}

function guarded(socket: Socket): Socket {
  return socket.on('error', () => undefined).setTimeout(SILENCE_MILLIS, () => socket.destroy());
}

/** Serves backups until the function that it gives is called. The folder must be locked already. */
export async function offerBackups(folder: string, store: Store): Promise<() => void> {
  const [password, countersign] = [newSecret().secret, newSecret().secret];
  const forgetKey = (): void => rmSync(keyFile(folder), { force: true });

  async function answer(socket: Socket): Promise<void> {
    if (!(await opensWith(socket, password))) return void socket.destroy();
    socket.write(countersign);
    await pipeline(backupText(store), socket);
  }

  try {
    readOwn(keyFile(folder), (text) => KEY.test(text));
    forgetKey();
    writeFileSync(keyFile(folder), `${password} ${countersign}`, { mode: 0o600 });
    const stop = await listenAtFolder(folder, 'backup', (socket) => {
      // A failure cuts the backup short, and the command that asked reports that.
      answer(guarded(socket)).catch(() => socket.destroy());
    });
    return () => (stop(), forgetKey());
  } catch (error) {
    if (!(error instanceof ForeignFile)) throw cannotOpen(folder, error);
    console.error(`parlour: No backup can be taken during play. ${error.message}`);
    return () => undefined;
  }
}

/** A backup from the server that is running on a folder, or null if none is. */
export async function askForBackup(folder: string): Promise<AsyncIterable<Buffer> | null> {
  const socket = await dialFolder(folder, 'backup');
  if (!socket) return null;
  try {
    const [password = '', countersign = ''] = readFileSync(keyFile(folder), 'utf8').split(' ');
    guarded(socket).write(password);
    if (await opensWith(socket, countersign)) return socket;
  } catch {
    // Without the key, opening the folder will say what is wrong.
  }
  socket.destroy();
  return null;
}
