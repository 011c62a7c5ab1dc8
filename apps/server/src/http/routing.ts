import type { Refusal } from '@parlour/engine';
import { keyedSchema, type Route } from '@parlour/protocol';
import { explainIssues } from '@parlour/room';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteShorthandOptions } from 'fastify';
import type { ZodType } from 'zod';
import type { Addresses } from '../addresses';
import { BAD_TOKEN, Problem } from '../problems';
import type { Pass } from '../rooms/audience';
import type { Directory } from '../rooms/directory';
import type { Door, Visit } from '../rooms/door';
import type { Judge, LiveRoom } from '../rooms/live-room';
import type { World } from '../rooms/world';
import type { UploadReader } from '../uploads/reader';

export interface HttpServices {
  readonly world: World;
  readonly directory: Directory;
  readonly door: Door;
  /** For glances. It counts unknown codes apart, so that they keep nobody from the door. */
  readonly peephole: Door;
  readonly addresses: Addresses;
  readonly uploads: UploadReader;
}

export type Request = FastifyRequest<{ Params: Partial<Record<string, string>> }>;

export function mount(
  app: FastifyInstance,
  { method, url, status }: Route,
  answer: (request: Request, reply: FastifyReply) => unknown,
  options: RouteShorthandOptions = {},
): void {
  app.route({
    ...options,
    method,
    url,
    async handler(request, reply) {
      const body = await answer(request as Request, reply);
      return reply.code(status).header('cache-control', 'no-store').send(body);
    },
  });
}

/** A rule's refusal as an HTTP answer. One that the rules forbid now has its reason as its code. */
export function refused({ code, reason, message, params }: Refusal): Problem {
  if (code === 'illegal') return new Problem(409, { code: reason, reason, message, params });
  return new Problem(code === 'forbidden' ? 403 : 400, { code, reason, message, params });
}

export function bodyOf<Body>(request: Request, schema: ZodType<Body>): Body {
  const read = schema.safeParse(request.body);
  if (!read.success) throw refused(explainIssues(read.error));
  return read.data;
}

/** Read apart from the rest of the body, since a repeat is recognised before any other check. */
export function keyOf(request: Request): string | null {
  return keyedSchema.safeParse(request.body).data?.key ?? null;
}

/** Throws once its caller has gone past the rate. A route calls it for all but a repeat. */
export type Limit = (request: Request, reply: FastifyReply) => Promise<void>;

export function limitOf(app: FastifyInstance, max: number, timeWindow: string): Limit {
  const count = app.hasDecorator('rateLimit') ? app.rateLimit({ max, timeWindow }) : null;
  return async (request, reply) => void (await count?.call(app, request, reply));
}

export function roomLink(request: Request, { addresses }: HttpServices, code: string): string {
  return `${addresses.publicOrigin(request.raw)}/r/${code}`;
}

export function bearerOf(request: FastifyRequest): string | null {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? null;
}

export function visit(request: Request, { door, addresses }: HttpServices): Promise<Visit> {
  return door.enter(request.params.code ?? '', bearerOf(request), addresses.clientOf(request.raw));
}

export async function visitAsMember(
  request: Request,
  services: HttpServices,
): Promise<{ room: LiveRoom; pass: Pass }> {
  const { room, pass } = await visit(request, services);
  if (!pass) throw BAD_TOKEN;
  return { room, pass };
}

export async function perform(room: LiveRoom, judge: Judge): Promise<void> {
  const refusal = await room.perform(judge);
  if (refusal) throw refused(refusal);
}
