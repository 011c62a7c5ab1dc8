import type { ClueAction, ClueMe, ClueTable } from '@parlour/clue/rules';
import { SUSPECTS, WEAPONS, ROOMS } from '@parlour/clue/rules';
import type { DividendMe, DividendTable } from '@parlour/dividend/table';
import { pick, type Chance } from '@parlour/engine';
import type { View } from '@parlour/protocol';

export interface Move {
  readonly type: string;
  readonly [field: string]: unknown;
}

const CHANNELS = ['where', 'look', 'do'] as const;
/** Words that spell no built-in object. */
const CLUES = ['nearby', 'smallish', 'useful'];

/**
 * A legal move that takes the game forward, chosen from a player's view alone, or null if the table
 * is not waiting for them. In Clue a turn ends in a wild accusation once in `patience` times.
 */
export function nextMove(view: View, chance: Chance, patience = 12): Move | null {
  if (view.room.status !== 'playing' || view.room.paused || !view.me) return null;
  const { can, seat } = view.me;
  const me: object = view.me;
  switch (view.room.game) {
    case 'clue':
      return clueMove(view.table as ClueTable, me as ClueMe, can, chance, patience) as Move | null;
    case 'dividend':
      return dividendMove(view.table as DividendTable, me as DividendMe, seat, can, chance);
    default:
      throw new RangeError(`The testbed has no player for "${view.room.game}".`);
  }
}

function clueMove(
  table: ClueTable,
  me: ClueMe,
  can: readonly string[],
  chance: Chance,
  patience: number,
): ClueAction | null {
  if (can.includes('show')) return { type: 'show', card: pick(chance, me.showable) };
  if (can.includes('move')) {
    const rooms = ROOMS.filter((room) => me.destinations.includes(room));
    return { type: 'move', to: pick(chance, rooms.length > 0 ? rooms : me.destinations) };
  }
  if (can.includes('roll')) return { type: 'roll' };
  const named = (): { suspect: (typeof SUSPECTS)[number]; weapon: (typeof WEAPONS)[number] } => ({
    suspect: pick(chance, SUSPECTS),
    weapon: pick(chance, WEAPONS),
  });
  if (can.includes('suggest')) return { type: 'suggest', ...named() };
  if (table.phase !== 'end' || !can.includes('end')) return null;
  const accuses = Number.isFinite(patience) && chance.below(patience) === 0;
  return accuses ? { type: 'accuse', ...named(), room: pick(chance, ROOMS) } : { type: 'end' };
}

function dividendMove(
  table: DividendTable,
  me: DividendMe,
  seat: string | null,
  can: readonly string[],
  chance: Chance,
): Move | null {
  if (can.includes('rule')) return { type: 'rule', upheld: chance.below(2) === 0 };
  if (me.role === 'helper' && can.includes('write')) {
    const { slips } = me;
    const channel = CHANNELS.find((name) => slips[name].writer === seat && !slips[name].sealed);
    return channel ? { type: 'write', channel, text: pick(chance, CLUES) } : null;
  }
  if (me.role === 'writer') {
    const channel = me.orders.find(({ sealed }) => !sealed)?.channel;
    return channel ? { type: 'write', channel, text: pick(chance, CLUES) } : null;
  }
  if (me.role === 'onlooker' && me.hunch === null && can.includes('hunch')) {
    return { type: 'hunch', object: pick(chance, table.board.objects) };
  }
  if (can.includes('next') && table.decoder === seat) return { type: 'next' };
  if (!can.includes('guess')) return null;
  const onSale = can.includes('buy') && table.channels.where.state === 'closed';
  if (onSale && chance.below(2) === 0) return { type: 'buy', channel: 'where' };
  return { type: 'guess', object: pick(chance, table.board.objects) };
}
