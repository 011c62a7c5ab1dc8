import { describeProtocol, ROUTES } from '@parlour/protocol';
import type { FastifyInstance } from 'fastify';
import type { Metrics } from '../metrics';
import { problem, UNAVAILABLE } from '../problems';
import type { World } from '../rooms/world';
import { hashOf } from '../secrets';
import { Batcher } from '../store/batcher';
import { VERSION } from '../version';
import { bearerOf, mount } from './routing';

export function operatorRoutes(
  app: FastifyInstance,
  world: World,
  metrics: Metrics,
  metricsToken: string | null,
): void {
  // However many ask at once, the database is asked once.
  const pings = new Batcher<null, never>(Infinity, async () => {
    await world.journal.checkReady();
    return [];
  });
  let description: object | undefined;

  mount(app, ROUTES.health, () => ({ ok: true }));

  mount(app, ROUTES.ready, async () => {
    if (world.draining) throw UNAVAILABLE;
    await pings.ask(null);
    return { ok: true };
  });

  mount(app, ROUTES.metrics, (request, reply) => {
    if (metricsToken === null) throw problem(404, 'not-found', 'Metrics are closed.');
    // Comparing hashes takes no longer for a nearly right token than for any other.
    if (hashOf(bearerOf(request) ?? '') !== hashOf(metricsToken)) {
      throw problem(401, 'bad-token', 'Metrics need their bearer token.');
    }
    reply.type(metrics.registry.contentType);
    return metrics.registry.metrics();
  });

  mount(
    app,
    ROUTES.openapi,
    () => (description ??= describeProtocol(VERSION, world.games.values())),
  );
}
