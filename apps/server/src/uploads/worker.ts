import type { UploadRead } from '../games/registration';
import { UPLOAD_READERS } from '../games/upload-readers';
import type { UploadedFile } from './reader';

export default function read({ game, bytes, query }: UploadedFile): Promise<UploadRead> {
  const reader = UPLOAD_READERS.get(game);
  if (!reader) throw new Error(`UPLOAD_READERS has no reader for ${game}.`);
  return reader(bytes, query);
}

export function loaded(): void {}
