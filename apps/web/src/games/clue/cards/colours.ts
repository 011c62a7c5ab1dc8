import type { Room, Suspect, Weapon } from '@parlour/clue/rules';

/** Each token's paint, and an ink that can be read on it. */
export const SUSPECT_COLOURS: Readonly<Record<Suspect, { paint: string; ink: string }>> = {
  scarlet: { paint: '#c62435', ink: '#fff' },
  mustard: { paint: '#e9b820', ink: '#241d14' },
  white: { paint: '#fbf8f0', ink: '#241d14' },
  green: { paint: '#1f7d43', ink: '#fff' },
  peacock: { paint: '#1c64b8', ink: '#fff' },
  plum: { paint: '#7b3598', ink: '#fff' },
};

export const ROOM_COLOURS: Readonly<Record<Room, string>> = {
  study: '#8a5c38',
  hall: '#c9a03c',
  lounge: '#c26d33',
  'dining-room': '#46709c',
  kitchen: '#8b9294',
  ballroom: '#cdab5c',
  conservatory: '#649a68',
  'billiard-room': '#7a5133',
  library: '#416784',
};

export const STEEL = '#c9d1d9';
export const ROPE_WHITE = '#fffdf5';
export const GUNMETAL = '#2b3138';
export const CREAM = '#f7efdc';

/** Behind whatever a theme has in a weapon's place. */
export const OBJECT_COLOURS: Readonly<Record<Weapon, string>> = {
  candlestick: '#b5486b',
  knife: '#2c7a72',
  'lead-pipe': '#b3561d',
  revolver: '#5b4b9a',
  rope: '#2a6f9e',
  wrench: '#66752a',
};
