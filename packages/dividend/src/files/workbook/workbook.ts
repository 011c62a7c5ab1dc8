// The xlsx libraries lay a sheet out as a full grid, so that one far cell in a tiny file asks for
// gigabytes. Reading its XML as a stream keeps the cost in step with the unpacked size.
import type { Sheet } from '../layout/sheets';
import type { Jotting } from '../notes';
import { cellText, MOST_BOARDS, tooManyBoards } from '../row';
import { sheetRows, unescaped, type Book } from './sheet';
import { stylesIn, type Style } from './styles';
import { MOST_UNPACKED, unpack, unpacksTooFar } from './unpack';
import { isOn, walk } from './xml';

const USUAL_WORKBOOK = 'xl/workbook.xml';
/** Every link's path is worked out from the workbook's own. */
const LONGEST_PATH = 260;
/** The most boards, with a date and a score or two beside every object. */
const MOST_FORMATTED = MOST_BOARDS * 20;

interface Link {
  /** The last word of the relationship's type, such as `worksheet`. */
  readonly type: string;
  readonly path: string;
}

/** Each sheet that is not hidden. Parts are found by their links, since any path is allowed. */
export function workbookSheets(bytes: Uint8Array, jottings: Jotting[]): Sheet[] {
  const linkParts = unpack(bytes, (path) => path.endsWith('.rels'));
  const main = pathOf('officeDocument', linksOf('', linkParts)) ?? USUAL_WORKBOOK;
  if (main.length > LONGEST_PATH) throw new RangeError('Its path is too long.');
  const links = linksOf(main, linkParts);

  const names = new Map<string, string>();
  let countsFrom1904 = false;
  walk(partAt(main, unpackOne(bytes, main)), {
    open(tag, { id, name = '', state = 'visible', date1904 }) {
      if (tag === 'workbookPr') countsFrom1904 ||= isOn(date1904);
      const link = links.get(id);
      if (tag !== 'sheet' || link?.type !== 'worksheet') return;
      if (state === 'visible') names.set(link.path, cellText(name));
      else jottings.push(['hidden', cellText(name)]);
    },
  });
  if (!pathOf('worksheet', links)) throw new RangeError('It has no sheets.');

  const stringsPath = pathOf('sharedStrings', links) ?? 'xl/sharedstrings.xml';
  const parts = unpack(bytes, (path) => path === stringsPath || names.has(path));
  const strings: string[] = [];
  walk(parts.get(stringsPath) ?? '', {
    close: (tag, text) => tag === 'si' && strings.push(unescaped(text)),
  });
  let characters = 0;
  let formatted = 0;
  const book: Book = {
    strings,
    styles: stylesAt(bytes, pathOf('styles', links)),
    countsFrom1904,
    count(text) {
      characters += text.length;
      if (characters > MOST_UNPACKED) throw unpacksTooFar();
    },
    countFormatted() {
      if (++formatted > MOST_FORMATTED) throw tooManyBoards();
    },
  };
  return [...names].map(([path, name]) => ({
    name,
    rows: sheetRows(partAt(path, parts), book, jottings),
  }));
}

function unpackOne(bytes: Uint8Array, path: string): Map<string, string> {
  return unpack(bytes, (other) => other === path);
}

function partAt(path: string, parts: ReadonlyMap<string, string>): string {
  const xml = parts.get(path);
  if (xml === undefined) throw new RangeError(`The workbook has no ${path}.`);
  return xml;
}

/** Years of pasting swell a workbook's styles, and its words can be read without them. */
function stylesAt(bytes: Uint8Array, path: string | undefined): Style[] {
  try {
    return path ? stylesIn(partAt(path, unpackOne(bytes, path))) : [];
  } catch {
    return [];
  }
}

/** The links from a part, or from the whole package if `from` is empty, by their ids. */
function linksOf(from: string, parts: ReadonlyMap<string, string>): Map<string | undefined, Link> {
  const links = new Map<string | undefined, Link>();
  const cut = from.lastIndexOf('/') + 1;
  walk(parts.get(`${from.slice(0, cut)}_rels/${from.slice(cut)}.rels`) ?? '', {
    open(_, { Id, Target, Type, TargetMode }) {
      if (!Target || !Type || TargetMode === 'External') return;
      const { pathname } = new URL(Target, `file:///${from}`);
      const path = decodeURIComponent(pathname).slice(1).toLowerCase();
      links.set(Id, { type: Type.slice(Type.lastIndexOf('/') + 1), path });
    },
  });
  return links;
}

function pathOf(type: string, links: ReadonlyMap<unknown, Link>): string | undefined {
  return [...links.values()].find((link) => link.type === type)?.path;
}
