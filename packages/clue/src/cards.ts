/** In order of play. */
export const SUSPECTS = ['scarlet', 'mustard', 'white', 'green', 'peacock', 'plum'] as const;
export const WEAPONS = ['candlestick', 'knife', 'lead-pipe', 'revolver', 'rope', 'wrench'] as const;
export const ROOMS = [
  'study',
  'hall',
  'lounge',
  'dining-room',
  'kitchen',
  'ballroom',
  'conservatory',
  'billiard-room',
  'library',
] as const;
export const CARDS = [...SUSPECTS, ...WEAPONS, ...ROOMS] as const;

export type Suspect = (typeof SUSPECTS)[number];
export type Weapon = (typeof WEAPONS)[number];
export type Room = (typeof ROOMS)[number];
export type Card = (typeof CARDS)[number];

/** One card of each kind: a suggestion, an accusation or what the envelope holds. */
export type Trio = readonly [Suspect, Weapon, Room];

const SUSPECT_IDS = new Set<string>(SUSPECTS);
const WEAPON_IDS = new Set<string>(WEAPONS);
const ROOM_IDS = new Set<string>(ROOMS);

export function isSuspect(id: string): id is Suspect {
  return SUSPECT_IDS.has(id);
}

export function isWeapon(id: string): id is Weapon {
  return WEAPON_IDS.has(id);
}

export function isRoom(id: string): id is Room {
  return ROOM_IDS.has(id);
}
