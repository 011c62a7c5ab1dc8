// The xlsx libraries lay a sheet out as a full grid, so that one far cell in a tiny file asks for
// gigabytes. Reading its XML as a stream keeps the cost in step with the unpacked size.
import sax from 'sax';
import { badLine } from './problem';
import { cellText, MOST_ROWS, tooManyBoards, type Cell, type Row } from './row';
import { unpack } from './unpack';

type Attributes = Readonly<Record<string, string | undefined>>;

interface Visitor {
  open(tag: string, attributes: Attributes): void;
  /** `text` is what the values and text runs have held since the last string or cell began. */
  close?(tag: string, text: string): void;
}

/** The rows of each sheet that is not hidden. */
export function workbookSheets(bytes: Uint8Array): Row[][] {
  const parts = unpack(bytes);
  const part = (path: string): string => {
    const xml = parts.get(path);
    if (xml === undefined) throw new RangeError(`The workbook has no ${path}.`);
    return xml;
  };

  const paths = new Map<string | undefined, string>();
  walk(part('xl/_rels/workbook.xml.rels'), {
    open(_, { Id, Target, Type }) {
      if (!Target || !Type?.endsWith('/worksheet')) return;
      paths.set(Id, `xl/${Target.toLowerCase().replace(/^\/xl\//, '')}`);
    },
  });
  const shown = new Set<string>();
  walk(part('xl/workbook.xml'), {
    open(tag, { id, state = 'visible' }) {
      const path = paths.get(id);
      if (tag === 'sheet' && state === 'visible' && path) shown.add(path);
    },
  });
  const strings: string[] = [];
  walk(parts.get('xl/sharedstrings.xml') ?? '', {
    open: () => undefined,
    close: (tag, text) => tag === 'si' && strings.push(unescaped(text)),
  });
  return [...shown].map((path) => sheetRows(part(path), strings));
}

function sheetRows(xml: string, strings: readonly string[]): Row[] {
  const rows: Row[] = [];
  let cells: Cell[] = [];
  let line = 0;
  let column = 0;
  let type: string | undefined;
  walk(xml, {
    open(tag, { r, t }) {
      if (tag === 'row') [line, column, cells] = [Number(r) || line + 1, 0, []];
      if (tag === 'c') [column, type] = [columnOf(r) ?? column + 1, t];
    },
    close(tag, value) {
      if (tag === 'c' && value !== '') {
        if (type === 'e') throw badLine(line, 'boards-cell-error', 'a cell shows an error.');
        const text = type === 's' ? strings[Number(value)] : unescaped(value);
        if (text) cells.push({ column, text });
      }
      if (tag === 'row' && cells.length > 0 && rows.push({ line, cells }) > MOST_ROWS) {
        throw tooManyBoards();
      }
    },
  });
  return rows;
}

function columnOf(address = ''): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(address)?.[0];
  if (!letters) return undefined;
  return [...letters].reduce((column, letter) => column * 26 + parseInt(letter, 36) - 9, 0);
}

/** A workbook writes a control character as `_x000D_`. */
function unescaped(text: string): string {
  const character = (_: string, code: string): string => String.fromCharCode(parseInt(code, 16));
  return cellText(text.replace(/_x([0-9a-f]{4})_/gi, character));
}

function walk(xml: string, visitor: Visitor): void {
  const parser = sax.parser(true);
  const local = (name: string): string => name.slice(name.indexOf(':') + 1);
  let text = '';
  let inValue = false;
  let inPronunciation = false;

  parser.onerror = (error) => {
    throw error;
  };
  parser.onopentag = ({ name, attributes }) => {
    const tag = local(name);
    if (tag === 'si' || tag === 'c') text = '';
    if (tag === 'rPh') inPronunciation = true;
    inValue = (tag === 't' || tag === 'v') && !inPronunciation;
    const named = Object.entries(attributes as Attributes).map(([key, value]) => [
      local(key),
      value,
    ]);
    visitor.open(tag, Object.fromEntries(named) as Attributes);
  };
  parser.ontext = parser.oncdata = (piece) => {
    if (inValue) text += piece;
  };
  parser.onclosetag = (name) => {
    inValue = false;
    if (local(name) === 'rPh') inPronunciation = false;
    visitor.close?.(local(name), text);
  };
  parser.write(xml).close();
}
