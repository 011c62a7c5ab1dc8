import type { SeatId } from '@parlour/engine';
import { stringify } from 'csv-stringify/sync';
import { CHANNELS } from '../channels';
import { ledgerOf, type LedgerLine } from '../ledger';
import type { DividendRecord } from '../shape';

const COLUMNS = [
  'round',
  'decoder',
  'board',
  'purchases',
  'coins spent',
  'target',
  'guess',
  'points',
  'coins left',
  'starting coins',
  'final score',
  'coins dropped',
  'unfinished',
];

/** One row for each line. The session's own figures are columns, so that the file is one table. */
export function ledgerCsv(
  record: DividendRecord & {
    readonly names: Readonly<Record<SeatId, string>>;
    readonly unfinished: boolean;
  },
): string {
  const { lines, startingCoins, score, unfinished } = ledgerOf(record);
  const rows = lines.map((line) => [
    line.round,
    line.decoder && (record.names[line.decoder] ?? line.decoder),
    line.board,
    purchasesOf(line),
    line.spent,
    line.target,
    line.guess,
    line.points,
    line.coinsLeft,
    startingCoins,
    score,
    line.dropped,
    String(unfinished),
  ]);
  return stringify([COLUMNS, ...rows.map((row) => row.map(defuse))], {
    // Without the mark, Excel reads accents as Windows-1252.
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
    quoted_match: /;/,
  });
}

function purchasesOf({ purchases, refunded }: LedgerLine): string {
  return purchases
    .map((channel) => CHANNELS[channel].name + (refunded.includes(channel) ? ' (refunded)' : ''))
    .join(' + ');
}

/** Where a semicolon is the separator, Excel starts a new cell after one, even inside quotes. */
function defuse(cell: string | number | null): string | number | null {
  return typeof cell === 'string' ? cell.replace(/;(?=[ "]*[=+\-@])/g, ";'") : cell;
}
