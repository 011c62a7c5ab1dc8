import { CsvError, parse } from 'csv-parse/sync';
import { unquoted } from '../layout/punctuation';
import { most } from '../layout/reading';
import type { Jotting } from '../notes';
import { badLine, quoting } from '../problem';
import { cellText, MOST_ROWS, tooManyBoards, withLinesParted, type Row } from '../row';
import { delimiterOf } from './delimiter';
import { linesOf, type Line } from './lines';

/** No text holds it, so each line is one cell. */
const NO_DELIMITER = '\0';
/** Where objects are lined up with tabs or spaces, which a cell's text would not keep. */
const WIDE_SPACE = /(?<=\S)(?:[ \u00A0]*[\t\u3000]\s*|[ \u00A0]{2,})(?=\S)/g;

const SPACED_WORDS = /\p{L}[ \u00A0]{2,}\p{L}/u;

interface CsvRecord {
  /** Its first and last line, counted from 0. */
  readonly first: number;
  readonly last: number;
  readonly fields: readonly string[];
}

export function textRows(file: string, jottings: Jotting[]): Row[] {
  const lines = withGridTabbed(linesOf(file, jottings));
  const filled = lines.filter(({ text }) => text !== '');
  if (filled.length > MOST_ROWS) throw tooManyBoards();
  const plain = filled.filter(({ role }) => role !== 'comment').map(({ text }) => text);
  const delimiter = delimiterOf(plain) ?? NO_DELIMITER;
  const rows = plain.filter((line) => line.includes(delimiter));
  const hasTabbedNames = most(rows, (line) => withNameParted(line, delimiter) !== line);
  const text = lines.map((line) => forParser(line, delimiter, hasTabbedNames)).join('\n');

  let next = 0;
  return recordsOf(text, delimiter).flatMap(({ first, last, fields }): Row[] => {
    const { text: source = '', role } = lines[first] ?? {};
    const cells = (role === 'comment' ? [source] : fields)
      .map((field, column) => ({ column, text: cellText(withLinesParted(field)) }))
      .filter((cell) => cell.text !== '');
    if (!cells[0]) return [];
    const indent = source.search(/\S/) + cells[0].column;
    const empty = lines.slice(next, first).filter(({ isSkipped }) => !isSkipped).length;
    next = last + 1;
    const gap = empty + Number(role === 'message');
    return [{ line: first + 1, cells, gap, indent, role }];
  });
}

/** Where nothing else parts them, words that most lines set wide apart are a table's cells. */
function withGridTabbed(lines: readonly Line[]): readonly Line[] {
  const plain = lines.flatMap(({ text, role }) => (text === '' || role === 'comment' ? [] : text));
  if (!most(plain, (text) => SPACED_WORDS.test(text)) || delimiterOf(plain)) return lines;
  return lines.map((line) => ({ ...line, text: line.text.replace(WIDE_SPACE, '\t') }));
}

/** A comment's commas and quotation marks mean nothing, so the parser sees only that it is there. */
function forParser({ text, role }: Line, delimiter: string, hasTabbedNames: boolean): string {
  if (role === 'comment') return '#';
  if (delimiter === '\t' || text.includes('"')) return text;
  if (text.includes(delimiter)) return hasTabbedNames ? withNameParted(text, delimiter) : text;
  const spaces = text.match(WIDE_SPACE)?.length ?? 0;
  return spaces >= 4 ? text.replace(WIDE_SPACE, ' | ') : text;
}

/** A pasted table's first cell may name the board and its second hold all six, with a tab between. */
function withNameParted(line: string, delimiter: string): string {
  const [start = ''] = line.split(delimiter, 1);
  const parted = start.replace(/(?<=\p{L}{2}|\p{L} ?\d{1,3})\t(?=\p{L})/u, ' | ');
  return parted + line.slice(start.length);
}

/** As CSV if it can be. In prose, as in `"piano" and "broom"`, quotation marks are just text. */
function recordsOf(text: string, delimiter: string, quote: '"' | false = '"'): CsvRecord[] {
  const records: CsvRecord[] = [];
  let linesRead = 0;
  let emptyLines = 0;
  try {
    parse(text, {
      delimiter,
      quote,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      trim: true,
      on_record: (fields: string[], info) => {
        const first = linesRead + info.empty_lines - emptyLines;
        records.push({
          first,
          last: info.lines - 1,
          fields: quote ? fields : fields.map(unquoted),
        });
        linesRead = info.lines;
        emptyLines = info.empty_lines;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const first = linesRead + Number(error.empty_lines) - emptyLines;
    const line = text.split('\n')[first] ?? '';
    const marks = line.match(/"/g)?.length ?? 0;
    if (quote && marks % 2 === 0) return recordsOf(text, delimiter, false);
    const cause = 'a quotation mark is out of place or never closed.';
    throw quoting(cellText(line), badLine(first + 1, 'boards-quote', cause));
  }
  return records;
}
