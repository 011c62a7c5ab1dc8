import type { SeatId } from '@parlour/engine';
import type { Suspect } from './cards';
import type { Place } from './mansion';
import type { ClueTable, Player } from './views';

export function suspectOf(players: readonly Player[], seat: SeatId): Suspect {
  const player = players.find((each) => each.seat === seat);
  if (!player) throw new RangeError(`Seat ${seat} is not in this game.`);
  return player.suspect;
}

/** Everyone else, in order of play, starting on this seat's left. */
export function leftOf(players: readonly Player[], seat: SeatId): Player[] {
  const index = players.findIndex((player) => player.seat === seat);
  return [...players.slice(index + 1), ...players.slice(0, index)];
}

/** Where the token of the player whose turn it is stands. */
export function currentPlace(table: Pick<ClueTable, 'players' | 'current' | 'tokens'>): Place {
  return table.tokens[suspectOf(table.players, table.current)];
}

/** The seats that can still win. */
export function contendersOf(players: readonly Player[]): SeatId[] {
  return players.filter(({ out }) => !out).map(({ seat }) => seat);
}
