import {
  CHANNEL_IDS,
  type AuthorMe,
  type Channel,
  type DividendSettings,
  type DividendTable,
  type HelperMe,
  type WritingOrder,
} from '@parlour/dividend/table';
import { useRoom } from './room';
import { unsealedBy } from './unsealed';

export interface Session {
  readonly table: DividendTable;
  readonly settings: DividendSettings;
  /** Null for a spectator, and for a host who has no seat. */
  readonly seat: string | null;
  readonly helper: HelperMe | null;
  readonly author: AuthorMe | null;
  /** Not null while a player writes a lap of Futures. */
  readonly orders: readonly WritingOrder[] | null;
  readonly onlooker: { readonly hunch: string | null } | null;
  readonly decoding: boolean;
  /** The channels of this round whose slips are this player's. */
  readonly own: readonly Channel[];
  readonly unsealed: readonly Channel[];
}

export function useSession(): Session {
  const { room, table, me } = useRoom().view;
  if (!table) throw new Error('This screen belongs in a session.');
  const seat = me?.seat ?? null;
  const helper = me?.role === 'helper' ? me : null;
  const author = me?.role === 'author' ? me : null;
  return {
    table,
    settings: room.settings,
    seat,
    helper,
    author,
    orders: me?.role === 'writer' ? me.orders : null,
    onlooker: me?.role === 'onlooker' ? me : null,
    own:
      author?.wrote.map(({ channel }) => channel) ??
      CHANNEL_IDS.filter((channel) => helper?.slips[channel].writer === seat),
    unsealed: unsealedBy(me),
    decoding: me?.role === 'decoder',
  };
}

/** A dropped round hands its number on, so the number alone does not tell rounds apart. */
export function roundKey(table: DividendTable): string {
  return `${table.round}:${table.decoder}`;
}
