import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { realpathSync, unlinkSync } from 'node:fs';
import { lstat } from 'node:fs/promises';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { codeOf, ForeignFile } from '../errors';

/** The shortest limit on a socket's path among the platforms. */
const LONGEST_SOCKET_PATH = 100;

type Purpose = 'lock' | 'backup';

/**
 * Linux's abstract name settles two starts in one instant; the file is also seen by containers that
 * share the folder. Only a file inside the folder is closed to other users.
 */
function addressesFor(folder: string, purpose: Purpose): string[] {
  const path = realpathSync(folder);
  const hash = createHash('sha256').update(path).digest('hex').slice(0, 24);
  // The lock's name is one that older versions look for.
  const name = purpose === 'lock' ? `parlour-${hash}` : `parlour-${hash}-${purpose}`;
  if (process.platform === 'win32') return [`\\\\.\\pipe\\${name}`];
  const inside = join(path, purpose === 'lock' ? 'lock' : `${purpose}.socket`);
  const file = Buffer.byteLength(inside) <= LONGEST_SOCKET_PATH ? inside : join(tmpdir(), name);
  return process.platform === 'linux' ? [`\0${name}`, file] : [file];
}

async function dial(address: string): Promise<Socket | null> {
  const socket = connect(address);
  return once(socket, 'connect').then(
    () => socket,
    () => null,
  );
}

async function listen(address: string, answer: (socket: Socket) => void): Promise<Server> {
  // Not `lstatSync` or `rmSync`: after their stat of a socket, Node 20 misresolves the next
  // symlinked `require`.
  const found = address.startsWith('/') ? await lstat(address).catch(() => null) : null;
  if (found) {
    if (!found.isSocket()) throw new ForeignFile(address);
    const holder = await dial(address);
    if (holder) holder.destroy();
    else unlinkSync(address);
  }
  const server = createServer(answer).unref();
  await once(server.listen(address), 'listening');
  return server;
}

/**
 * Listens on a socket that belongs to a folder, until the function that it gives is called or the
 * process ends, however it ends. It fails with EADDRINUSE if another process does so already.
 */
export async function listenAtFolder(
  folder: string,
  purpose: Purpose,
  answer: (socket: Socket) => void,
): Promise<() => void> {
  const held: Server[] = [];
  const release = (): void => held.forEach((server) => server.close());
  try {
    for (const address of addressesFor(folder, purpose)) held.push(await listen(address, answer));
  } catch (error) {
    // Some file systems cannot hold a socket. The abstract name alone still serves this machine.
    const taken = error instanceof ForeignFile || codeOf(error) === 'EADDRINUSE';
    if (!taken && held.length > 0) return release;
    release();
    throw error;
  }
  return release;
}

/** Null if nobody listens. */
export async function dialFolder(folder: string, purpose: Purpose): Promise<Socket | null> {
  for (const address of addressesFor(folder, purpose).reverse()) {
    const socket = await dial(address);
    if (socket) return socket;
  }
  return null;
}
