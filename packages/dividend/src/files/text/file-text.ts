import { decodeText } from '@parlour/engine/decode';
import iconv from 'iconv-lite';
import type { Jotting } from '../notes';
import { badFile, badLine } from '../problem';
import type { FileEncoding } from '../terms';
import { decodeAs } from './encoding-names';
import { guessEncoding } from './guess-encoding';

// eslint-disable-next-line no-control-regex -- these are what tell a picture or a PDF from text
const NOT_TEXT = /[\0-\x08\x0e-\x19]|^%PDF|^\{\\rtf|^\s*<(?:\?xml|!doctype|html)/i;
/** What Word copies for a line break within a paragraph and for a page break, too. */
const LINE_END = /\r\r\n|\r\n?|[\v\f\u0085\u2028\u2029]/g;
/** How `é` and `’` look once their UTF-8 has been taken for Windows-1252. */
const TAKEN_FOR_WESTERN = /[^\s,;]{0,20}(?:[ÃÅÄÐÑ][^\p{ASCII}]|â€)[^\s,;]{0,20}/u;

/** The file's text, with `\n` for every kind of line end. */
export async function fileText(
  bytes: Uint8Array,
  chosen: FileEncoding | null,
  jottings: Jotting[],
): Promise<string> {
  const raw = chosen ? decodeAs(bytes, chosen) : await guessedText(bytes, jottings);
  const text = withoutPadding(raw).replace(LINE_END, '\n');
  const garbled = text.indexOf('\uFFFD');
  if (NOT_TEXT.test(text)) {
    throw badFile('boards-not-text', 'This is not a CSV, plain text or .xlsx file.');
  }
  if (garbled >= 0) {
    const line = text.slice(0, garbled).split('\n').length;
    throw badLine(line, 'boards-encoding', 'some letters cannot be read. Save the file as UTF-8.');
  }
  return text;
}

async function guessedText(bytes: Uint8Array, jottings: Jotting[]): Promise<string> {
  const { text, encoding } = decodeText(bytes);
  if (encoding !== 'windows-1252') return mended(text, jottings);
  if (NOT_TEXT.test(withoutPadding(text))) return text;
  const asUnicode = decodeAs(bytes, 'utf-8');
  if (isMostlyRight(asUnicode)) return asUnicode;
  const guess = await guessEncoding(bytes);
  jottings.push(['encoding', guess]);
  return decodeAs(bytes, guess);
}

function withoutPadding(text: string): string {
  return text.replace(/(?<!\0)\0+$/, '');
}

/** UTF-8 with a few other bytes in it. Any old encoding would garble the rest without a word. */
function isMostlyRight(asUnicode: string): boolean {
  const words = asUnicode.split(/[,;\s]/).filter((word) => /\P{ASCII}/u.test(word));
  return words.filter((word) => word.includes('\uFFFD')).length <= words.length / 2;
}

/** Undoes a spreadsheet's opening of UTF-8 as Windows-1252, if that accounts for the whole file. */
function mended(text: string, jottings: Jotting[]): string {
  const [example] = TAKEN_FOR_WESTERN.exec(text) ?? [];
  if (!example) return text;
  const bytes = iconv.encode(text, 'windows-1252');
  const before = decodeAs(bytes, 'utf-8');
  if (decodeAs(bytes, 'windows-1252') !== text || before.includes('\uFFFD')) return text;
  jottings.push(['encoded-twice', example]);
  return before;
}
