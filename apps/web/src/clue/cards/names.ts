import { ROOMS, SUSPECTS, WEAPONS, type Card, type Suspect, type Trio } from '@parlour/clue/rules';
import { catalogue, useText, type Locale } from '@/i18n';

const NAMES = catalogue(
  {
    title: {
      scarlet: 'Miss Scarlet',
      mustard: 'Colonel Mustard',
      white: 'Mrs. White',
      green: 'Mr. Green',
      peacock: 'Mrs. Peacock',
      plum: 'Professor Plum',
      candlestick: 'Candlestick',
      knife: 'Knife',
      'lead-pipe': 'Lead Pipe',
      revolver: 'Revolver',
      rope: 'Rope',
      wrench: 'Wrench',
      study: 'Study',
      hall: 'Hall',
      lounge: 'Lounge',
      'dining-room': 'Dining Room',
      kitchen: 'Kitchen',
      ballroom: 'Ballroom',
      conservatory: 'Conservatory',
      'billiard-room': 'Billiard Room',
      library: 'Library',
    },
    short: {
      scarlet: 'Scarlet',
      mustard: 'Mustard',
      white: 'White',
      green: 'Green',
      peacock: 'Peacock',
      plum: 'Plum',
      candlestick: 'Candle\u00ADstick',
      knife: 'Knife',
      'lead-pipe': 'Lead Pipe',
      revolver: 'Revolver',
      rope: 'Rope',
      wrench: 'Wrench',
      study: 'Study',
      hall: 'Hall',
      lounge: 'Lounge',
      'dining-room': 'Dining Room',
      kitchen: 'Kitchen',
      ballroom: 'Ballroom',
      conservatory: 'Conser\u00ADvatory',
      'billiard-room': 'Billiard Room',
      library: 'Library',
    },
    the: {
      scarlet: 'Miss Scarlet',
      mustard: 'Colonel Mustard',
      white: 'Mrs. White',
      green: 'Mr. Green',
      peacock: 'Mrs. Peacock',
      plum: 'Professor Plum',
      candlestick: 'the candlestick',
      knife: 'the knife',
      'lead-pipe': 'the lead pipe',
      revolver: 'the revolver',
      rope: 'the rope',
      wrench: 'the wrench',
      study: 'the Study',
      hall: 'the Hall',
      lounge: 'the Lounge',
      'dining-room': 'the Dining Room',
      kitchen: 'the Kitchen',
      ballroom: 'the Ballroom',
      conservatory: 'the Conservatory',
      'billiard-room': 'the Billiard Room',
      library: 'the Library',
    },
    letter: {
      scarlet: 'S',
      mustard: 'M',
      white: 'W',
      green: 'G',
      peacock: 'Pe',
      plum: 'Pl',
    },
    trio: '{suspect} with {weapon} in {room}',
    suspects: 'Suspects',
    weapons: 'Weapons',
    rooms: 'Rooms',
    envelope: 'Envelope',
  },
  {
    title: {
      scarlet: 'Señorita Escarlata',
      mustard: 'Coronel Mostaza',
      white: 'Señora Blanco',
      green: 'Señor Verde',
      peacock: 'Señora Azul',
      plum: 'Profesor Ciruela',
      candlestick: 'Candelabro',
      knife: 'Cuchillo',
      'lead-pipe': 'Tubería',
      revolver: 'Revólver',
      rope: 'Cuerda',
      wrench: 'Llave inglesa',
      study: 'Estudio',
      hall: 'Vestíbulo',
      lounge: 'Salón',
      'dining-room': 'Comedor',
      kitchen: 'Cocina',
      ballroom: 'Sala de baile',
      conservatory: 'Invernadero',
      'billiard-room': 'Sala de billar',
      library: 'Biblioteca',
    },
    short: {
      scarlet: 'Escarlata',
      mustard: 'Mostaza',
      white: 'Blanco',
      green: 'Verde',
      peacock: 'Azul',
      plum: 'Ciruela',
      candlestick: 'Cande\u00ADlabro',
      knife: 'Cuchillo',
      'lead-pipe': 'Tubería',
      revolver: 'Revólver',
      rope: 'Cuerda',
      wrench: 'Llave inglesa',
      study: 'Estudio',
      hall: 'Vestí\u00ADbulo',
      lounge: 'Salón',
      'dining-room': 'Come\u00ADdor',
      kitchen: 'Cocina',
      ballroom: 'Sala de baile',
      conservatory: 'Inver\u00ADnadero',
      'billiard-room': 'Sala de billar',
      library: 'Biblio\u00ADteca',
    },
    the: {
      scarlet: 'la señorita Escarlata',
      mustard: 'el coronel Mostaza',
      white: 'la señora Blanco',
      green: 'el señor Verde',
      peacock: 'la señora Azul',
      plum: 'el profesor Ciruela',
      candlestick: 'el candelabro',
      knife: 'el cuchillo',
      'lead-pipe': 'la tubería',
      revolver: 'el revólver',
      rope: 'la cuerda',
      wrench: 'la llave inglesa',
      study: 'el estudio',
      hall: 'el vestíbulo',
      lounge: 'el salón',
      'dining-room': 'el comedor',
      kitchen: 'la cocina',
      ballroom: 'la sala de baile',
      conservatory: 'el invernadero',
      'billiard-room': 'la sala de billar',
      library: 'la biblioteca',
    },
    letter: {
      scarlet: 'E',
      mustard: 'M',
      white: 'B',
      green: 'V',
      peacock: 'A',
      plum: 'C',
    },
    trio: '{suspect} con {weapon} en {room}',
    suspects: 'Sospechosos',
    weapons: 'Armas',
    rooms: 'Habitaciones',
    envelope: 'Sobre',
  },
);

export const KINDS = [
  { kind: 'suspects', cards: SUSPECTS },
  { kind: 'weapons', cards: WEAPONS },
  { kind: 'rooms', cards: ROOMS },
] as const;

export interface CardNames {
  /** As printed on the card: "Lead Pipe". */
  title(card: Card): string;
  /** For a narrow column, with soft hyphens. */
  short(card: Card): string;
  /** Inside a sentence: "the lead pipe". */
  the(card: Card): string;
  /** On a suspect's token. */
  letter(suspect: Suspect): string;
  /** "Miss Scarlet with the rope in the Hall". */
  trio(cards: Trio): string;
  heading(of: 'suspects' | 'weapons' | 'rooms' | 'envelope'): string;
}

function namesIn(locale: Locale): CardNames {
  const t = NAMES[locale];
  const the = (card: Card): string => t(`the.${card}`);
  return {
    title: (card) => t(`title.${card}`),
    short: (card) => t(`short.${card}`),
    the,
    letter: (suspect) => t(`letter.${suspect}`),
    trio: ([suspect, weapon, room]) =>
      t('trio', { suspect: the(suspect), weapon: the(weapon), room: the(room) }),
    heading: (of) => t(of),
  };
}

const CARD_NAMES = { en: namesIn('en'), es: namesIn('es') };

export function useCardNames(): CardNames {
  return useText(CARD_NAMES);
}
