import { Unzip, UnzipInflate } from 'fflate';
import { tooLarge } from './problem';

const MOST_UNPACKED_MB = 2;
/** Deflate swells at most about a thousandfold, so one step overshoots the cap by a megabyte. */
const STEP_BYTES = 1024;
const WANTED =
  /^xl\/(?:workbook\.xml|_rels\/workbook\.xml\.rels|sharedstrings\.xml|worksheets\/[^/]+\.xml)$/;

/** A workbook's XML parts by lower-case path. It counts what comes out: stated sizes can lie. */
export function unpack(bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>();
  let unpacked = 0;
  const unzip = new Unzip((file) => {
    const path = file.name.replaceAll('\\', '/').toLowerCase();
    if (!WANTED.test(path)) return;
    const decoder = new TextDecoder();
    let text = '';
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      unpacked += chunk.length;
      if (unpacked > MOST_UNPACKED_MB * 2 ** 20) {
        const message = `This workbook unpacks to more than ${MOST_UNPACKED_MB} MB. Save the boards as CSV.`;
        throw tooLarge('boards-unpacked', message, { most: MOST_UNPACKED_MB });
      }
      text += decoder.decode(chunk, { stream: !final });
      if (final) parts.set(path, text);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += STEP_BYTES) {
    unzip.push(bytes.slice(start, start + STEP_BYTES), start + STEP_BYTES >= bytes.length);
  }
  return parts;
}
