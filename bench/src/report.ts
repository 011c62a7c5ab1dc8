import { each, median, ratios, type Figures } from './figures';
import type { Size } from './options';

export interface Target {
  readonly what: string;
  /** One from each run. Their median is judged. */
  readonly figures: readonly number[];
  readonly most: number;
}

export interface Findings {
  readonly title: string;
  /** Markdown blocks. */
  readonly blocks: readonly string[];
  readonly targets: readonly Target[];
  /** The sizes that must be full for the targets to count. */
  readonly sizes: readonly Size[];
}

export function show(value: number): string {
  if (Number.isNaN(value)) return '–';
  const digits =
    Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return value.toLocaleString('en', digits);
}

export function markdownTable(head: readonly string[], rows: readonly string[][]): string {
  const widths = head.map((title, at) =>
    Math.max(3, title.length, ...rows.map((row) => row[at]?.length ?? 0)),
  );
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(' | ')} |`;
  return [head, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

const HEADINGS = {
  cpu: 'CPU a move, µs',
  payload: 'Bytes a viewer',
  wire: 'On the wire, B',
  p50: 'p50, ms',
  p99: 'p99, ms',
  slowest: 'Slowest, ms',
  heap: 'Heap a room, kB',
  rss: 'RSS a room, kB',
  wholeRss: 'RSS in all, MB',
  postgresCpu: "PostgreSQL's CPU a move, µs",
  allCpu: 'Both, µs',
  generatorCpu: "Load generator's CPU a move, µs",
  perSecond: 'Moves a second',
  notices: 'Notices a move',
  script: 'Gzipped script, kB',
  transferred: 'All that is sent, kB',
  typing: 'Link to typing, ms',
  whole: 'To the whole page, ms',
};

/** The median, and the range if the runs differ. */
export function spread(values: readonly number[], format = show, unit = ''): string {
  if (Number.isNaN(median(values))) return show(NaN);
  const [least, most] = [format(Math.min(...values)), format(Math.max(...values))];
  return format(median(values)) + unit + (least === most ? '' : ` (${least}–${most})`);
}

export interface Row<Column extends string> {
  readonly title: string;
  readonly runs: readonly Figures<Column>[];
  /** What the ratios are to. */
  readonly base?: readonly Figures<Column>[];
}

/** Ratios are given for the columns in `compared`. */
export function figureTable<Column extends keyof typeof HEADINGS>(
  columns: readonly Column[],
  rows: readonly Row<NoInfer<Column>>[],
  compared: readonly NoInfer<Column>[] = [],
): string {
  const cell = ({ runs, base }: Row<Column>, column: Column): string => {
    const times = base !== runs && compared.includes(column) ? ratios(runs, base, column) : [];
    const own = spread(each(runs, column));
    if (Number.isNaN(median(times))) return own;
    return `${own}, **${spread(times, (value) => value.toFixed(2), '×')}**`;
  };
  return markdownTable(
    ['', ...columns.map((column) => HEADINGS[column])],
    rows.map((row) => [row.title, ...columns.map((column) => cell(row, column))]),
  );
}

export function verdicts(targets: readonly (Target & { readonly caveat: string })[]): string {
  const rows = targets.map(({ what, figures, most, caveat }) => {
    const figure = median(figures);
    const word = Number.isNaN(figure)
      ? 'not measured'
      : (figure <= most ? 'met' : 'MISSED') + caveat;
    return [what, spread(figures), show(most), word];
  });
  return markdownTable(['Target', 'Measured', 'At most', 'Verdict'], rows);
}
