import { CsvError, parse } from 'csv-parse/sync';
import { OBJECTS_ON_A_BOARD } from '../boards';
import { badLine } from './problem';
import { cellText, MOST_ROWS, tooManyBoards, type Row } from './row';

/** The rarer in prose first: it wins a tie. */
const DELIMITERS = ['\t', ';', '|', ',', '，', '、'];
/** No text holds it, so each line is one cell. */
const NO_DELIMITER = '\0';
const EXCEL_DELIMITER_LINE = /^"?sep=.?"?[,;\t ]*(?=\n)/i;
/** A spreadsheet's empty row, the rule under a heading, or the fence of text pasted from a chat. */
const EMPTY_LINE = /^(?:[-,;|:\t ]+|```[a-z]*)$/gm;
const SAMPLE_LINES = 50;

export function textRows(file: string): Row[] {
  const text = file.replace(EXCEL_DELIMITER_LINE, '').replace(EMPTY_LINE, '');
  const lines = text.split('\n').filter((line) => line !== '');
  if (lines.length > MOST_ROWS) throw tooManyBoards();
  const delimiter = delimiterOf(lines.slice(0, SAMPLE_LINES));

  const rows: Row[] = [];
  let line = 0;
  let emptyLines = 0;
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      trim: true,
      on_record: (record: string[], info) => {
        const cells = record
          .map((cell, column) => ({ column, text: cellText(cell) }))
          .filter((cell) => cell.text !== '');
        if (cells.length > 0) rows.push({ line: line + 1 + info.empty_lines - emptyLines, cells });
        line = info.lines;
        emptyLines = info.empty_lines;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const start = line + 1 + Number(error.empty_lines) - emptyLines;
    throw badLine(start, 'boards-quote', 'a quotation mark is out of place or never closed.');
  }
  return rows;
}

/** The delimiter that makes the most lines look like boards. */
function delimiterOf(lines: readonly string[]): string {
  const unquoted = lines.map((line) => line.replace(/"[^"]*"/g, 'x'));
  const fits = DELIMITERS.map((delimiter) => {
    const widths = unquoted.map((line) => line.split(delimiter).length);
    const wide = widths.filter((width) => width >= OBJECTS_ON_A_BOARD - 2).length;
    const split = widths.filter((width) => width > 1).length;
    // A comma here and there belongs to an object in a list, as in "bolt, large".
    return { delimiter, fit: wide > 0 ? wide + 1 : Number(split > lines.length / 2) };
  });
  const best = fits.reduce((one, other) => (other.fit > one.fit ? other : one));
  return best.fit > 0 ? best.delimiter : NO_DELIMITER;
}
