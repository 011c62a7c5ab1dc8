import type { Game } from '@parlour/engine';
import { roomActionSchema } from '@parlour/room';
import { z, type ZodType } from 'zod';
import * as frames from './frames';
import { errorSchema } from './http';
import { ROUTES, type Route } from './routes';

/** `input` is what the server accepts, `output` what it sends. */
function jsonSchema(schema: ZodType, io: 'input' | 'output'): object {
  const { $schema: _dialect, ...described } = z.toJSONSchema(schema, {
    io,
    // Fields may be added to anything that is sent, so no client should take a list for complete.
    override({ jsonSchema: node }) {
      if (io === 'output' && node.additionalProperties === false) delete node.additionalProperties;
    },
  });
  return described;
}

function content(body: ZodType | string, io: 'input' | 'output'): object {
  if (typeof body !== 'string') return { 'application/json': { schema: jsonSchema(body, io) } };
  return { [body === 'file' ? '*/*' : body]: {} };
}

function operation(operationId: string, route: Route): object {
  const { summary, bearer, query, body, status, answer } = route;
  const names = route.url.match(/(?<=:)\w+/g) ?? [];
  return {
    operationId,
    summary,
    parameters: [
      ...names.map((name) => ({ name, in: 'path', required: true, schema: { type: 'string' } })),
      ...Object.entries(query?.shape ?? {}).map(([name, schema]) => ({
        name,
        in: 'query',
        required: false,
        schema: jsonSchema(schema, 'input'),
      })),
    ],
    security: bearer ? [{ [bearer]: [] }] : [],
    requestBody: body && {
      required: body === 'file' || !body.safeParse(undefined).success,
      content: content(body, 'input'),
    },
    responses: {
      [status]: { description: 'Done', content: answer && content(answer, 'output') },
      default: { $ref: '#/components/responses/error' },
    },
  };
}

function describeGame({ schemas, seats, defaults }: Game): object {
  return {
    seats,
    defaults,
    accepts: {
      settings: jsonSchema(schemas.settings, 'input'),
      action: jsonSchema(schemas.action, 'input'),
    },
    sends: {
      table: jsonSchema(schemas.table, 'output'),
      me: jsonSchema(schemas.me, 'output'),
      summary: jsonSchema(schemas.summary, 'output'),
      record: jsonSchema(schemas.record, 'output'),
    },
  };
}

/** The whole public interface: OpenAPI for the routes, with the socket and games as extensions. */
export function describeProtocol(version: string, games: Iterable<Game>): object {
  const paths: Record<string, object> = {};
  for (const [name, route] of Object.entries<Route>(ROUTES)) {
    const path = route.url.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operation(name, route) };
  }
  const bearer = { type: 'http', scheme: 'bearer' };
  return {
    openapi: '3.1.0',
    info: { title: 'Parlour', version, license: { name: 'MIT', identifier: 'MIT' } },
    paths,
    components: {
      securitySchemes: { host: bearer, seat: bearer, claim: bearer, operator: bearer },
      responses: { error: { description: 'Refused', content: content(errorSchema, 'output') } },
    },
    'x-socket': {
      accepts: {
        act: jsonSchema(frames.actFrameSchema, 'input'),
        sync: {},
        roomAction: jsonSchema(roomActionSchema, 'input'),
      },
      sends: {
        view: jsonSchema(frames.viewFrameSchema, 'output'),
        patch: jsonSchema(frames.patchFrameSchema, 'output'),
        ack: jsonSchema(frames.ackSchema, 'output'),
        displaced: jsonSchema(frames.connectionErrorSchema, 'output'),
        connectionError: jsonSchema(frames.connectionErrorSchema, 'output'),
      },
    },
    'x-games': Object.fromEntries([...games].map((game) => [game.id, describeGame(game)])),
  };
}
