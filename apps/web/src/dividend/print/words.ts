import { catalogue } from '@/i18n';

export const PRINT = catalogue(
  {
    rules: 'The rules',
    boards: 'Boards to cut out',
    own: 'Your own boards',
    ownFailed: 'This room’s own boards could not be fetched. Reload to try again.',
    slips: 'Number slips and clue slips',
    slipsHow:
      'Cut along the dashes. Write the clue on the back of its slip, and fold it inside. Print this page once for every {players, number} players.',
    ledger: 'The purse and the ledger',
    purseHow:
      'Keep 2 coins for each player (1 if tough) and strike out the rest. Cross off each coin that you spend.',
    startingCoins: 'Starting coins',
    round: 'Round',
    column: {
      decoder: 'Decoder',
      board: 'Board',
      bought: 'Bought',
      spent: 'Spent',
      target: 'Target',
      guess: 'Guess',
      points: 'Points',
      coinsLeft: 'Coins left',
    },
  },
  {
    rules: 'Las reglas',
    boards: 'Tableros para recortar',
    own: 'Vuestros tableros',
    ownFailed: 'No se han podido cargar los tableros de esta sala. Recarga la página.',
    slips: 'Números y papeletas',
    slipsHow:
      'Corta por las rayas. Escribe la pista al dorso de su papeleta y dóblala hacia dentro. Imprime esta página una vez por cada {players, number} jugadores.',
    ledger: 'La bolsa y el libro de cuentas',
    purseHow:
      'Deja 2 monedas por jugador (1 en difícil) y anula las demás. Tacha cada moneda que gastéis.',
    startingCoins: 'Monedas iniciales',
    round: 'Ronda',
    column: {
      decoder: 'Descifra',
      board: 'Tablero',
      bought: 'Compra',
      spent: 'Gasto',
      target: 'Objetivo',
      guess: 'Respuesta',
      points: 'Puntos',
      coinsLeft: 'Monedas',
    },
  },
);
