import type { RoomView } from '@parlour/protocol';
import { keep, keptKeys, recall, useKept } from './storage';

const TABLES = 'tables';
const MOST_TABLES = 50;

/** The name last given on this device. */
export const NAME = 'name';

/** A room that this device has sat at, or run as its table. */
export interface KnownTable {
  readonly code: string;
  readonly game: string;
  readonly names: readonly string[];
  readonly at: number;
  readonly seatless: boolean;
}

export interface KeptSeat {
  /** Gone once the server has refused it. */
  readonly token?: string;
  /** The seat that the token last held, to tell its player what became of it. */
  readonly seat?: string;
  /** The token comes from a claim, which may have been turned down. */
  readonly claimed?: boolean;
}

export function seatKey(code: string): string {
  return `seat:${code}`;
}

/** The token of a host with no seat. It is kept apart, so that the same device can also play. */
export function hostKey(code: string): string {
  return `host:${code}`;
}

/** The seats that this device holds in a room besides the one that it shows, the latest first. */
export function asideKey(code: string): string {
  return `seats-aside:${code}`;
}

function othersThan(code: string): KnownTable[] {
  return (recall<KnownTable[]>(TABLES) ?? []).filter((table) => table.code !== code);
}

export function rememberTable({ code, game, seats }: RoomView, seatless: boolean): void {
  const table = { code, game, names: seats.map(({ name }) => name), at: Date.now(), seatless };
  keep(TABLES, [table, ...othersThan(code)].slice(0, MOST_TABLES));
}

/** With all that is kept about it, which is whatever has a key like `WHAT:CODE` or `WHAT:CODE:…`. */
export function forgetTable(code: string, but: readonly string[] = []): void {
  keep(TABLES, othersThan(code));
  for (const key of keptKeys()) {
    if (key.split(':')[1] === code && !but.includes(key)) keep(key, null);
  }
}

/** The server has no such room. Its tokens stay, since a restored backup may bring it back. */
export function missTable(code: string): void {
  forgetTable(code, [seatKey(code), hostKey(code), asideKey(code)]);
}

/** The latest first. */
export function useTables(): readonly KnownTable[] {
  return useKept<KnownTable[]>(TABLES)[0] ?? [];
}
