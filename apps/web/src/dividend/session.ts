import type { DividendTable, HelperMe } from '@parlour/dividend/table';
import { useRoom } from '@/room/context';

export interface Session {
  readonly table: DividendTable;
  /** Null for a spectator, and for a host who has no seat. */
  readonly seat: string | null;
  readonly helper: HelperMe | null;
  readonly decoding: boolean;
}

export function useSession(): Session {
  const { table, me } = useRoom<DividendTable, { role: string }>().view;
  if (!table) throw new Error('This screen belongs in a session.');
  return {
    table,
    seat: me?.seat ?? null,
    helper: me?.role === 'helper' ? (me as unknown as HelperMe) : null,
    decoding: me?.role === 'decoder',
  };
}

/** A dropped round hands its number on, so the number alone does not tell rounds apart. */
export function roundKey(table: DividendTable): string {
  return `${table.round}:${table.decoder}`;
}
