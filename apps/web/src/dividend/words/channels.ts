import { catalogue } from '@/i18n';

export const CHANNEL_WORDS = catalogue(
  {
    name: { where: 'WHERE', look: 'LOOK', do: 'DO' },
    gist: { where: 'Where it is found', look: 'What it looks like', do: 'What you do with it' },
    rule: {
      where: 'A place where it is normally found. No action, use, body part or looks.',
      look: 'Its shape, colour, parts or material. Not its purpose or place.',
      do: 'An ordinary use of it or action with it. No synonym, and no renaming.',
    },
    coins: '{coins, plural, one {# coin} other {# coins}}',
    mostWords: '1 to {most, number} words',
    board: 'Board {id}',
  },
  {
    name: { where: 'DÓNDE', look: 'ASPECTO', do: 'USO' },
    gist: { where: 'Dónde se encuentra', look: 'Qué aspecto tiene', do: 'Qué se hace con él' },
    rule: {
      where: 'Un lugar donde suele estar. Sin acciones, usos, partes del cuerpo ni aspecto.',
      look: 'Su forma, color, partes o material. Ni su función ni su lugar.',
      do: 'Un uso o una acción corriente. Sin sinónimos ni otros nombres.',
    },
    coins: '{coins, plural, one {# moneda} other {# monedas}}',
    mostWords: 'De 1 a {most, number} palabras',
    board: 'Tablero {id}',
  },
);
