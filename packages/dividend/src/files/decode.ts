import iconv from 'iconv-lite';
import { badFile, badLine } from './problem';

const BYTE_ORDER_MARKS: readonly (readonly [string, readonly number[]])[] = [
  ['utf-32le', [0xff, 0xfe, 0, 0]],
  ['utf-32be', [0, 0, 0xfe, 0xff]],
  ['utf-16le', [0xff, 0xfe]],
  ['utf-16be', [0xfe, 0xff]],
  ['utf-8', [0xef, 0xbb, 0xbf]],
];

/** What Cyrillic, Greek, East Asian or old Mac text turns into when read as Windows-1252. */
const NOT_WESTERN = /[\u00A1-\u00FF]{4}|\p{Ll}[Ž‡ˆ‰†ƒ˜‚„¤¢³¹]\p{L}|\p{Ll}Ž|\uFFFD/u;
// eslint-disable-next-line no-control-regex -- these are what tell a picture or a PDF from text
const NOT_TEXT = /[\0-\x08\x0e-\x19]|^%PDF|^\{\\rtf|^\s*<(?:\?xml|!doctype|html)/i;

export function startsWith(bytes: Uint8Array, mark: readonly number[]): boolean {
  return mark.every((byte, index) => bytes[index] === byte);
}

/** The file's text, with `\n` for every kind of line end. */
export function decode(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  const text = iconv
    .decode(bytes, encoding)
    .replace(/\r\r\n|\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/(?<!\0)\0+$/, '');
  if (NOT_TEXT.test(text)) {
    throw badFile('boards-not-text', 'This is not a CSV, plain text or .xlsx file.');
  }
  const garbled = text.search(encoding === 'windows-1252' ? NOT_WESTERN : /\uFFFD/);
  if (garbled >= 0) {
    const line = text.slice(0, garbled).split('\n').length;
    throw badLine(line, 'boards-encoding', 'some letters cannot be read. Save the file as UTF-8.');
  }
  return text;
}

function encodingOf(bytes: Uint8Array): string {
  const marked = BYTE_ORDER_MARKS.find(([, mark]) => startsWith(bytes, mark));
  if (marked) return marked[0];

  // In any script, UTF-16 has a zero beside each comma and line end.
  const zeros = (parity: number): number =>
    bytes.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(even - odd) > Math.max(2, bytes.length / 40)) {
    return odd > even ? 'utf-16le' : 'utf-16be';
  }
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return 'utf-8';
  } catch {
    return 'windows-1252';
  }
}
