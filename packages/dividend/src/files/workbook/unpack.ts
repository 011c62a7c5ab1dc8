import { decodeText } from '@parlour/engine/decode';
import { Unzip, UnzipInflate } from 'fflate';
import { tooLarge, type Unreadable } from '../problem';

const MOST_UNPACKED_MB = 2;
export const MOST_UNPACKED = MOST_UNPACKED_MB * 2 ** 20;
/** Deflate swells at most about a thousandfold, so one step overshoots the cap by a megabyte. */
const STEP_BYTES = 1024;

export function unpacksTooFar(): Unreadable {
  const message = `This workbook unpacks to more than ${MOST_UNPACKED_MB} MB. Save the boards as CSV.`;
  return tooLarge('boards-unpacked', message, { most: MOST_UNPACKED_MB });
}

/** A workbook's XML parts by lower-case path. It counts what comes out: stated sizes can lie. */
export function unpack(bytes: Uint8Array, wanted: (path: string) => boolean): Map<string, string> {
  const parts = new Map<string, string>();
  let unpacked = 0;
  const unzip = new Unzip((file) => {
    const path = file.name.replaceAll('\\', '/').replace(/^\//, '').toLowerCase();
    if (!wanted(path)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      unpacked += chunk.length;
      if (unpacked > MOST_UNPACKED) throw unpacksTooFar();
      chunks.push(chunk);
      if (final) parts.set(path, decodeText(Buffer.concat(chunks)).text);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += STEP_BYTES) {
    unzip.push(bytes.slice(start, start + STEP_BYTES), start + STEP_BYTES >= bytes.length);
  }
  return parts;
}
