import { boardsCsv, workbookParts, zip } from '../files';

const SHEET = 'xl/worksheets/sheet1.xml';
const STRINGS = 'xl/sharedStrings.xml';
const PARTS = workbookParts(2);
/** Just within the limits on a file and on what a workbook unpacks to. */
const TEXT_BYTES = 255 * 1024;
const XML_BYTES = 1.9 * 2 ** 20;

/** As many of a piece as fit in so many bytes. */
function fill(piece: string, bytes: number): string {
  return piece.repeat(Math.max(1, Math.floor(bytes / Buffer.byteLength(piece))));
}

function nested(open: string, close: string, heart: string, bytes: number): string {
  const depth = Math.floor(bytes / (open.length + close.length));
  return open.repeat(depth) + heart + close.repeat(depth);
}

function numbered(piece: (index: number) => string, bytes: number): string {
  const length = Math.floor(bytes / piece(999_999).length);
  return Array.from({ length }, (_, index) => piece(index)).join('');
}

function sheet(rows: string, more: Readonly<Record<string, string>> = {}): Uint8Array {
  return zip({
    ...PARTS,
    [SHEET]: `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
    ...more,
  });
}

const WORKBOOKS: Record<string, (bytes: number) => Uint8Array> = {
  'one long value in nested cells': (bytes) =>
    sheet(`<row>${nested('<c>', '</c>', `<v>${fill('x', bytes / 2)}</v>`, bytes / 2)}</row>`),
  'nested rows': (bytes) => sheet(nested('<row>', '</row>', '<c><v>1</v></c>', bytes)),
  'one endless row': (bytes) => sheet(`<row>${fill('<c><v>1</v></c>', bytes)}</row>`),
  'empty rows': (bytes) => sheet(fill('<row/>', bytes)),
  'cells in the last column': (bytes) => sheet(fill('<row><c r="XFD1"><v>1</v></c></row>', bytes)),
  'a cell of many attributes': (bytes) =>
    sheet(`<row><c ${numbered((index) => `a${index}="" `, bytes / 4)}/></row>`),
  'a value of entities': (bytes) => sheet(`<row><c><v>${fill('&amp;', bytes)}</v></c></row>`),
  'one long string in every cell': (bytes) =>
    sheet(fill('<row><c t="s"><v>0</v></c></row>', bytes / 2), {
      [STRINGS]: `<sst><si><t>${fill('x ', bytes / 2)}</t></si></sst>`,
    }),
  'one sheet named many times': (bytes) =>
    zip({
      ...PARTS,
      'xl/workbook.xml': `<workbook><sheets>${fill('<sheet name="B" r:id="r1"/>', bytes)}</sheets></workbook>`,
    }),
};

const TEXTS: Record<string, (bytes: number) => string> = {
  'a line of separators': (bytes) => fill(',', bytes),
  'a line of quotation marks': (bytes) => fill('"', bytes),
  'spaces within a word': (bytes) => `a${fill(' ', bytes - 20)}b,c,d,e,f,g`,
  'a letter under endless accents': (bytes) => `a${fill('\u0301', bytes - 20)},b,c,d,e,f`,
  'one endless emoji': (bytes) => `${fill('👩\u200d', bytes - 20)},b,c,d,e,f`,
  'bullets upon bullets': (bytes) => `${fill('- 1. ', bytes - 20)}a,b,c,d,e,f`,
  'a list of short words': (bytes) => numbered((index) => `w${index}\n`, bytes),
  'headings alone': (bytes) => fill('Board 1:\n\n', bytes),
  'nested JSON': (bytes) => nested('[', ']', '', bytes),
  'the most boards': (bytes) => boardsCsv(Math.ceil((500 * bytes) / TEXT_BYTES)),
};

/** Well-formed files within every limit, shaped to make a reader slow. A size of 1 is the largest. */
export const HOSTILE_FILES: readonly (readonly [
  name: string,
  make: (size: number) => Uint8Array,
])[] = [
  ...Object.entries(WORKBOOKS).map(
    ([name, make]) => [name, (size: number) => make(size * XML_BYTES)] as const,
  ),
  ...Object.entries(TEXTS).map(
    ([name, make]) => [name, (size: number) => Buffer.from(make(size * TEXT_BYTES))] as const,
  ),
];
