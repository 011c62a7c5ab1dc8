import { createRequire } from 'node:module';
import type { Game as Rules } from 'boardgame.io';
import { deal, play, type Action, type Game } from '../like-clue';

// Its entry points are folders, which only `require` can load.
const require = createRequire(import.meta.url);
const { Server } = require('boardgame.io/server') as typeof import('boardgame.io/server');
const { ActivePlayers, INVALID_MOVE } =
  require('boardgame.io/core') as typeof import('boardgame.io/core');

const clue: Rules<Game> = {
  name: 'clue',
  disableUndo: true,
  setup: (_context, { seed }: { seed: number }) => deal(seed),
  // A card is shown out of turn, so anyone may send a move and `play` says whose it is.
  turn: { activePlayers: ActivePlayers.ALL },
  playerView: ({ G, playerID }) => ({
    ...G,
    secrets: G.secrets.filter((_, seat) => String(seat) === playerID),
  }),
  moves: {
    act: {
      client: false,
      redact: true,
      move({ G, playerID, random, events }, action: Action) {
        if (!play(G, Number(playerID), action, () => random.D6())) return INVALID_MOVE;
        if (action.type === 'end') events.endTurn();
        return undefined;
      },
    },
  },
};

type Config = Parameters<typeof Server>[0];

function openDatabase(url: string | undefined): Config['db'] {
  if (!url) return undefined;
  const { PostgresStore } = require('bgio-postgres') as typeof import('bgio-postgres');
  return new PostgresStore(url, { logging: false });
}

const server = Server({
  games: [clue],
  origins: false,
  db: openDatabase(process.env.DATABASE_URL),
});
// `run` has no host setting, but hands its port to Node's `listen`, which takes an address too.
const address = { port: Number(process.env.PORT), host: process.env.HOST };
await server.run({ port: address as unknown as number });
console.log('boardgame.io is ready.');
