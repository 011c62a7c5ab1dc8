import type { SeatId } from '@parlour/engine';
import { stringify } from 'csv-stringify/sync';
import { CHANNELS } from '../channels';
import type { LedgerRow } from '../session';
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
];

/** One row for each round. The session's two figures are columns, so that the file is one table. */
export function ledgerCsv(
  record: DividendRecord & { readonly names: Readonly<Record<SeatId, string>> },
): string {
  const rows = record.ledger.map((row) => [
    row.round,
    record.names[row.decoder] ?? row.decoder,
    row.board,
    purchasesOf(row),
    row.spent,
    row.target,
    row.guess,
    row.points,
    row.coinsLeft,
    record.startingCoins,
    record.score,
  ]);
  return stringify([COLUMNS, ...rows.map((row) => row.map(defuse))], {
    // Without the mark, Excel reads accents as Windows-1252.
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
    quoted_match: /;/,
  });
}

function purchasesOf({ purchases, refunded }: LedgerRow): string {
  return purchases
    .map((channel) => CHANNELS[channel].name + (refunded.includes(channel) ? ' (refunded)' : ''))
    .join(' + ');
}

/** Where a semicolon is the separator, Excel starts a new cell after one, even inside quotes. */
function defuse(cell: string | number | null): string | number | null {
  return typeof cell === 'string' ? cell.replace(/;(?=[ "]*[=+\-@])/g, ";'") : cell;
}
