import { nameKey, type SeatId } from '@parlour/engine';
import { CARDS, isSuspect } from '../cards';
import { cast } from '../deal';
import type { OwnNames } from './theme';

interface Sitter {
  readonly id: SeatId;
  readonly name: string;
  readonly suspect: string | null;
}

/** Puts each player's name on the suspect they will play, and takes it off any other suspect. */
export function withPlayersNames(names: OwnNames, seats: readonly Sitter[]): OwnNames {
  const seated = seats.map(({ name }) => nameKey(name));
  const kept = CARDS.flatMap((card) => {
    const name = names[card];
    const moves = isSuspect(card) && seated.includes(nameKey(name ?? ''));
    return name === undefined || moves ? [] : [[card, name] as const];
  });
  const played = cast(seats.map(({ id, suspect }) => ({ id, character: suspect }))).map(
    ({ seat, suspect }) => [suspect, seats.find(({ id }) => id === seat)?.name] as const,
  );
  return Object.fromEntries([...kept, ...played]);
}
