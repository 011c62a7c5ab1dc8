import { explainIssues, HOST_ONLY } from '@parlour/room';
import type { FastifyInstance } from 'fastify';
import type { Upload } from '../games/registration';
import { LIMITS } from '../limits';
import { Problem } from '../problems';
import { isValid } from '../rooms/audience';
import { mount, perform, refused, visit, visitAsMember } from './routing';
import type { HttpServices, Request } from './routing';

/** Mount in a scope of its own: it takes any content type for a file's bytes. */
export function uploadRoutes(
  app: FastifyInstance,
  services: HttpServices,
  game: string,
  upload: Upload,
): void {
  app.addHook('onRequest', (request, _reply, done) => {
    // The bytes say what the file is. What a device calls it may not even be well formed.
    request.raw.headers['content-type'] = 'application/octet-stream';
    done();
  });
  app.addContentTypeParser(
    'application/octet-stream',
    { parseAs: 'buffer' },
    (_request, bytes, done) => done(null, bytes),
  );

  async function replaceSupplies(request: Request): Promise<object> {
    const { room, pass } = await visitAsMember(request, services);
    if (pass.member !== room.room.host) throw refused(HOST_ONLY);
    const query = upload.post.query?.safeParse(request.query);
    if (query?.error) throw refused(explainIssues(query.error));
    const bytes = (request.body as Buffer | undefined) ?? new Uint8Array();
    const file = { game, bytes, query: query?.data ?? {} };
    const read = await services.uploads.read(file, services.addresses.clientOf(request.raw));
    if ('problem' in read) {
      throw new Problem(read.problem.code === 'too-large' ? 413 : 400, read.problem);
    }
    const { supplies, report } = read;
    await perform(room, (state) =>
      isValid(pass, state) && pass.member === state.host
        ? [{ type: 'supplied', game, supplies }]
        : HOST_ONLY,
    );
    return { [upload.field]: supplies, ...report };
  }

  mount(app, upload.post, replaceSupplies, {
    bodyLimit: upload.mostBytes,
    config: { rateLimit: { max: LIMITS.uploadsAMinute, timeWindow: '1 minute' } },
  });
  mount(app, upload.get, async (request) => {
    const { room } = await visit(request, services);
    return { [upload.field]: room.room.supplies[game] ?? [] };
  });
}
