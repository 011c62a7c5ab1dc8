import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, realpathSync, unlinkSync } from 'node:fs';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { codeOf, OperatorError } from '../errors';

/** The shortest limit on a socket's path among the platforms. */
const LONGEST_SOCKET_PATH = 100;

/**
 * The lock is a listening socket, which ends with its process however that ends. Linux's abstract
 * name settles two starts in one instant; the file is also seen by containers that share the folder.
 */
function addressesFor(folder: string): string[] {
  const name = `parlour-${createHash('sha256').update(folder).digest('hex').slice(0, 24)}`;
  if (process.platform === 'win32') return [`\\\\.\\pipe\\${name}`];
  const inside = join(folder, 'lock');
  const file = Buffer.byteLength(inside) <= LONGEST_SOCKET_PATH ? inside : join(tmpdir(), name);
  return process.platform === 'linux' ? [`\0${name}`, file] : [file];
}

async function isAnswered(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

async function listen(path: string): Promise<Server> {
  // Not `rmSync`: after a stat of a socket, Node 20 misresolves the next symlinked `require`.
  if (path.startsWith('/') && existsSync(path) && !(await isAnswered(path))) unlinkSync(path);
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(path), 'listening');
  return server;
}

/** Keeps other processes out of a folder until the function that it gives is called. */
export async function lockFolder(folder: string): Promise<() => void> {
  const held: Server[] = [];
  const release = (): void => held.forEach((server) => server.close());
  try {
    for (const address of addressesFor(realpathSync(folder))) held.push(await listen(address));
  } catch (error) {
    // Some file systems cannot hold a socket. The abstract name alone still locks this machine.
    if (codeOf(error) !== 'EADDRINUSE' && held.length > 0) return release;
    release();
    if (codeOf(error) !== 'EADDRINUSE') throw error;
    throw new OperatorError(
      `Another Parlour is using the data folder ${folder}. ` +
        'Stop it first, or choose another folder with --data-dir.',
    );
  }
  return release;
}
