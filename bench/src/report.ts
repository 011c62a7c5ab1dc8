import { ratio } from './figures';
import type { Size } from './options';

export interface Target {
  readonly what: string;
  readonly figure: number;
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
  payload: 'payload a viewer, B',
  wire: 'on the wire, B',
  p50: 'p50, ms',
  p99: 'p99, ms',
  heap: 'heap a room, kB',
  rss: 'RSS a room, kB',
  wholeRss: 'RSS in all, MB',
  postgresCpu: "PostgreSQL's CPU a move, µs",
  generatorCpu: "load generator's CPU a move, µs",
  perSecond: 'moves a second',
};

export interface Row<Column extends string> {
  readonly title: string;
  readonly figures: Readonly<Record<Column, number>>;
  /** What the ratios in brackets are to. */
  readonly base?: Readonly<Record<Column, number>>;
}

export function figureTable<Column extends keyof typeof HEADINGS>(
  columns: readonly Column[],
  rows: readonly Row<NoInfer<Column>>[],
): string {
  const cell = ({ figures, base }: Row<Column>, column: Column): string => {
    const times = base === figures ? NaN : ratio(figures[column], base?.[column]);
    return show(figures[column]) + (Number.isNaN(times) ? '' : ` (${times.toFixed(2)}×)`);
  };
  return markdownTable(
    ['', ...columns.map((column) => HEADINGS[column])],
    rows.map((row) => [row.title, ...columns.map((column) => cell(row, column))]),
  );
}

export function verdict({ what, figure, most }: Target, caveat: string): string {
  if (Number.isNaN(figure)) return `- NOT MEASURED: ${what}`;
  const word = figure <= most ? 'MET' : 'MISSED';
  return `- ${word}${caveat}: ${what}: ${show(figure)} (at most ${show(most)})`;
}
