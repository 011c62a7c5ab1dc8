import iconv from 'iconv-lite';
import { badFile } from '../problem';
import { cellText } from '../row';
import { ENCODINGS, type FileEncoding } from '../terms';

const ALL: readonly FileEncoding[] = Object.values(ENCODINGS).flat();

/** Other names, and encodings that one of ours contains, as `plain` spells them. */
const ALIASES: ReadonlyMap<string, FileEncoding> = new Map([
  ['utf16', 'utf-16le'],
  ['latin1', 'windows-1252'],
  ['iso88591', 'windows-1252'],
  ['macroman', 'macintosh'],
  ['latin9', 'iso-8859-15'],
  ['latin2', 'iso-8859-2'],
  ['maclatin2', 'x-mac-ce'],
  ['iso88599', 'windows-1254'],
  ['iso88598', 'windows-1255'],
  ['koi8r', 'koi8-u'],
  ['tis620', 'windows-874'],
  ['sjis', 'shift_jis'],
  ['932', 'shift_jis'],
  ['shiftjis2004', 'shift_jis'],
  ['eucjis2004', 'euc-jp'],
  ['gbk', 'gb18030'],
  ['gb2312', 'gb18030'],
  ['936', 'gb18030'],
  ['big5hkscs', 'big5'],
  ['950', 'big5'],
  ['949', 'euc-kr'],
]);

function plain(name: string): string {
  return name.toLowerCase().replace(/^(?:windows|win|cp|ibm|x-)|[-_ ]/g, '');
}

export function findEncoding(name: string): FileEncoding | undefined {
  return ALL.find((encoding) => plain(encoding) === plain(name)) ?? ALIASES.get(plain(name));
}

export function encodingNamed(name: string): FileEncoding {
  const encoding = findEncoding(name);
  if (encoding) return encoding;
  const params = { encoding: cellText(name.slice(0, 40)), known: ALL.join(', ') };
  const message = `There is no encoding “${params.encoding}”. Choose one of ${params.known}.`;
  throw badFile('boards-no-such-encoding', message, params);
}

export function decodeAs(bytes: Uint8Array, encoding: FileEncoding): string {
  return iconv.decode(bytes, encoding === 'x-mac-ce' ? 'maccenteuro' : encoding.replace(/^x-/, ''));
}
