/** After this long, any wait may be the host's to end, so a nudge starts their minute. */
export const LONG_WAIT_MILLIS = 60_000;

/**
 * With enough players, only the host's start or settings are missing. With too few, guests may
 * still come, but if none does, only the host can add a bot or choose another way to play.
 */
export function lobbyNeedsHost(seats: number, least: number, waited: number): boolean {
  return seats >= least || waited >= LONG_WAIT_MILLIS;
}
