import type { ClueShape, ClueTable } from '@parlour/clue/rules';
import type { View } from '@/table';

export type Wait =
  /** The table waits for its host, whose seat is null if they have none. */
  | { readonly on: 'host'; readonly seat: string | null }
  /** The seat is a bot's to play, and bots wait while nobody is there to play against. */
  | { readonly on: 'anyone'; readonly seat: null }
  | { readonly on: 'reader' | 'player' | 'absentee' | 'stand-in'; readonly seat: string };

/** Who can move a game in play on, as the room's rules tell it. */
export function waitOf({ room, me }: View<ClueShape>, { players }: ClueTable): Wait {
  const [seat] = room.waitingFor;
  if (room.waitingForHost || seat === undefined) return { on: 'host', seat: room.host };
  if (seat === me?.seat) return { on: 'reader', seat };

  const sitterOf = (id: string): View['room']['seats'][number] | undefined =>
    room.seats.find((sitter) => sitter.id === id);
  const sitter = sitterOf(seat);
  if (sitter?.bot === null && !sitter.standIn)
    return { on: sitter.online ? 'player' : 'absentee', seat };

  const attended = room.hostOnline || room.seats.some(({ bot, online }) => bot === null && online);
  const contested = players.some((player) => !player.out && !sitterOf(player.seat)?.standIn);
  if (!attended || !contested) return { on: 'anyone', seat: null };
  return { on: sitter?.standIn ? 'stand-in' : 'player', seat };
}
