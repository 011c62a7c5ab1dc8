export const MODES = ['classic', 'futures'] as const;
export type Mode = (typeof MODES)[number];

export const LEAST_PLAYERS: Readonly<Record<Mode, number>> = { classic: 3, futures: 2 };
export const MOST_PLAYERS = 12;

const LEAST_FUTURES_ROUNDS = 6;

/** How many times each player decodes. */
export function lapsOf(mode: Mode, players: number): number {
  return mode === 'futures' ? Math.ceil(LEAST_FUTURES_ROUNDS / players) : 1;
}
