import { clue } from '@parlour/clue';
import { dividend } from '@parlour/dividend';
import { ledgerCsv, MOST_BYTES } from '@parlour/dividend/files';
import { ROUTES } from '@parlour/protocol';
import type { Registration } from './registration';

export const REGISTRY: readonly Registration[] = [
  {
    game: dividend,
    upload: {
      post: ROUTES.uploadBoards,
      get: ROUTES.boards,
      field: 'boards',
      mostBytes: MOST_BYTES,
    },
    download: {
      route: ROUTES.ledger,
      render: (game) => ledgerCsv(game as unknown as Parameters<typeof ledgerCsv>[0]),
    },
  },
  { game: clue },
];
