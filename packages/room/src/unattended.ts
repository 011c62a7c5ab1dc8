interface Sitter {
  readonly id: string;
  readonly bot: string | null;
  readonly standIn: boolean;
}

/**
 * Whether the game would be playing itself: neither its host nor a player is connected, or only
 * stand-ins can still win. It asks for no more than a view holds, so screens go by it too.
 */
export function playsItself<Seat extends Sitter>(
  { seats, hostOnline }: { readonly seats: readonly Seat[]; readonly hostOnline: boolean },
  isOnline: (seat: Seat) => boolean,
  contenders: readonly string[] | undefined,
): boolean {
  if (!hostOnline && !seats.some((seat) => seat.bot === null && isOnline(seat))) return true;
  return contenders?.every((id) => seats.some((seat) => seat.id === id && seat.standIn)) ?? false;
}
