import { clue } from '@parlour/clue';
import { dividend } from '@parlour/dividend';
import { ledgerCsv, MOST_BYTES, readBoards } from '@parlour/dividend/files';
import { ROUTES } from '@parlour/protocol';
import type { Games } from '@parlour/room';
import type { Registration } from './registration';

export const REGISTRY: readonly Registration[] = [
  {
    game: dividend,
    upload: {
      post: ROUTES.uploadBoards,
      get: ROUTES.boards,
      field: 'boards',
      mostBytes: MOST_BYTES,
      async read(bytes) {
        const read = await readBoards(bytes);
        return 'problem' in read ? read : { supplies: read.boards };
      },
    },
    download: {
      route: ROUTES.ledger,
      render: (game) => ledgerCsv(game as unknown as Parameters<typeof ledgerCsv>[0]),
    },
  },
  { game: clue },
];

export const GAMES: Games = new Map(REGISTRY.map(({ game }) => [game.id, game]));
