import { codeOf, FolderInUse } from '../errors';
import { listenAtFolder } from './folder-socket';

/** Keeps other processes out of a folder until the function that it gives is called. */
export function lockFolder(folder: string): Promise<() => void> {
  return listenAtFolder(folder, 'lock', (socket) => socket.destroy()).catch((error: unknown) => {
    if (codeOf(error) !== 'EADDRINUSE') throw error;
    throw new FolderInUse(
      `Another Parlour is using the data folder ${folder}. ` +
        'Stop it first, or choose another folder with --data-dir.',
    );
  });
}
