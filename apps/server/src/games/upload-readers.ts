import { readBoards } from '@parlour/dividend/files';
import type { ReadUpload } from './registration';

const boards: ReadUpload = async (bytes, { encoding }) => {
  const read = await readBoards(bytes, { encoding });
  if ('problem' in read) return read;
  const { boards, ...report } = read;
  return { supplies: boards, report };
};

/** How each game's upload is read, by game id. Only a worker thread loads this. */
export const UPLOAD_READERS: ReadonlyMap<string, ReadUpload> = new Map([['dividend', boards]]);
