import { onSale, type DividendTable, type Mode } from '@parlour/dividend/table';

export type Advice =
  | 'reveal'
  | 'first'
  | 'firstBought'
  | 'second'
  | 'third'
  | 'short'
  | 'more'
  | 'soldOut'
  | 'write'
  | `futures.${'write' | 'decode' | 'lookOn'}`;

/** A round's lesson is given only while the clues that it speaks of are on sale. */
export function adviceAt(table: DividendTable, mode: Mode): Advice {
  const { phase, round, spent } = table;
  if (phase === 'reveal') return 'reveal';
  if (phase === 'writing') return mode === 'classic' ? 'write' : 'futures.write';
  if (mode === 'futures' && round > 1) return 'futures.lookOn';
  const forSale = onSale(table);
  if (forSale.length === 0) return 'soldOut';
  if (spent > 0) return round === 1 ? 'firstBought' : 'more';
  if (!forSale.includes('do')) return 'short';
  if (mode === 'futures') return 'futures.decode';
  return (['first', 'second'] as const)[round - 1] ?? 'third';
}
