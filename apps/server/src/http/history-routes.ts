import { ROUTES, type FinishedGame } from '@parlour/protocol';
import { withDefaults, type Games } from '@parlour/room';
import type { FastifyInstance } from 'fastify';
import { RoomDamaged, Unavailable } from '../errors';
import type { Registration } from '../games/registration';
import { problem } from '../problems';
import { FORMAT, type StoredGame, type StoredSummary } from '../store/store';
import { mount, visit, type HttpServices, type Request } from './routing';

const NO_SUCH_GAME = problem(404, 'game-not-found', 'There is no such finished game.');

function present(stored: StoredSummary & Partial<StoredGame>, games: Games): FinishedGame {
  const { number, review, game, unfinished, format, summary, record = '{}' } = stored;
  if (format > FORMAT) throw new Unavailable('A newer version of Parlour has written this game.');
  try {
    const fields = { ...(JSON.parse(record) as object), ...(JSON.parse(summary) as FinishedGame) };
    const endedAt = new Date(stored.endedAt).toISOString();
    return withDefaults({ ...fields, number, game, endedAt, unfinished, review }, games);
  } catch {
    throw new RoomDamaged();
  }
}

export function historyRoutes(
  app: FastifyInstance,
  services: HttpServices,
  registry: readonly Registration[],
): void {
  const { journal, games } = services.world;

  async function numberedGame(request: Request): Promise<FinishedGame> {
    const { code } = (await visit(request, services)).room.room;
    const { number = '' } = request.params;
    if (!/^\d{1,9}$/.test(number)) throw NO_SUCH_GAME;
    const game = await journal.use((store) => store.finishedGame({ code, number: Number(number) }));
    if (!game) throw NO_SUCH_GAME;
    return present(game, games);
  }

  mount(app, ROUTES.history, async (request) => {
    const { code } = (await visit(request, services)).room.room;
    const stored = await journal.use((store) => store.history(code));
    return { games: stored.map((game) => present(game, games)) };
  });

  mount(app, ROUTES.record, numberedGame);

  mount(app, ROUTES.review, async ({ params: { id: review = '' } }) => {
    if (!/^\w+$/.test(review)) throw NO_SUCH_GAME;
    const game = await journal.use((store) => store.finishedGame({ review }));
    if (!game) throw NO_SUCH_GAME;
    return present(game, games);
  });

  for (const { game, download } of registry) {
    if (!download) continue;
    const { url, answer } = download.route;
    mount(app, download.route, async (request, reply) => {
      const finished = await numberedGame(request);
      if (finished.game !== game.id) throw NO_SUCH_GAME;
      const name = `parlour-${finished.number}-${url.split('/').at(-1)}`;
      reply.type(`${String(answer)}; charset=utf-8`);
      reply.header('content-disposition', `attachment; filename="${name}"`);
      return download.render(finished);
    });
  }
}
