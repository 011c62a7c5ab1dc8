import { contendersOf, type ClueShape, type ClueTable } from '@parlour/clue/rules';
import { playsItself } from '@parlour/room/unattended';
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

  const sitter = room.seats.find(({ id }) => id === seat);
  if (sitter?.bot === null && !sitter.standIn)
    return { on: sitter.online ? 'player' : 'absentee', seat };

  if (playsItself(room, ({ online }) => online, contendersOf(players)))
    return { on: 'anyone', seat: null };
  return { on: sitter?.standIn ? 'stand-in' : 'player', seat };
}
