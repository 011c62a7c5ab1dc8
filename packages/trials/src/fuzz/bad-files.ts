import { pick, type Chance } from '@parlour/engine';
import { boardsCsv, position, workbookParts, zip } from '../files';
import { HOSTILE_FILES } from './hostile-files';
import { junk, junkBytes, junkText, mangle, mangleBytes, oneIn, oneOf, toJson } from './junk';

const SHEET = 'xl/worksheets/sheet1.xml';
const PARTS = workbookParts(2);
const WORKBOOK = zip(PARTS);
const SWOLLEN = zip({ ...PARTS, [SHEET]: ' '.repeat(20 * 2 ** 20) });
const POSITION = position(30);

function encode(chance: Chance, text: string): Buffer {
  const encoding = pick(chance, ['utf8', 'utf8', 'utf16le', 'latin1'] as const);
  return Buffer.from(pick(chance, ['', '\ufeff']) + text, encoding);
}

function oddSheet(chance: Chance): string {
  const far = `r="${pick(chance, ['XFD1048576', 'ZZZZZZ9', '-1', '4294967296', ''])}"`;
  const cell = `<c ${far} t="${pick(chance, ['s', 'e', 'str', 'b'])}"><v>${junkText(chance)}</v></c>`;
  const entities = '<!DOCTYPE x [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;&a;">]>';
  return `${pick(chance, ['', entities])}<worksheet><row ${far}>${cell.repeat(6)}</row></worksheet>`;
}

/** A boards file that has come to harm. Some can still be read. */
export function harmedBoards(chance: Chance): Uint8Array {
  if (oneIn(chance, 500))
    return oneIn(chance, 2) ? SWOLLEN : Buffer.alloc(256 * 1024, junkText(chance));
  if (oneIn(chance, 20)) {
    const [, make] = pick(chance, HOSTILE_FILES);
    // Sizes from a thousandth of the largest to all of it, most of them small.
    return make(2 ** -Math.max(chance.below(11), chance.below(11)));
  }
  const csv = boardsCsv(1 + chance.below(3), pick(chance, [',', ';', '\t', '\n', '","']));
  const path = pick(chance, Object.keys(PARTS));
  return oneOf<Uint8Array>(
    chance,
    () => mangleBytes(chance, encode(chance, csv)),
    () =>
      encode(
        chance,
        csv.replace(/hat no. \d/g, () => junkText(chance)),
      ),
    () => junkBytes(chance, 300),
    () => mangleBytes(chance, WORKBOOK),
    () => zip({ ...PARTS, [path]: mangleBytes(chance, PARTS[path] ?? '').toString() }),
    () => zip({ ...PARTS, [SHEET]: oddSheet(chance) }),
  );
}

/** Likewise, a Clue position. */
export function harmedPosition(chance: Chance): Uint8Array {
  const json = toJson(POSITION);
  return oneOf<Uint8Array>(
    chance,
    () => mangleBytes(chance, encode(chance, json)),
    () => encode(chance, toJson(mangle(chance, POSITION))),
    () => encode(chance, toJson(mangle(chance, mangle(chance, POSITION)))),
    () =>
      encode(
        chance,
        json.replace(pick(chance, ['"Bo"', '"Cy"', '6', '[]']), () => toJson(junk(chance))),
      ),
    () => encode(chance, toJson(junk(chance))),
    () => junkBytes(chance, 300),
  );
}
