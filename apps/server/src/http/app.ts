import helmet from '@fastify/helmet';
import rateLimit from '@fastify/rate-limit';
import Fastify, { LogController } from 'fastify';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Addresses } from '../addresses';
import type { Config } from '../config';
import { describeFault } from '../errors';
import { LIMITS } from '../limits';
import { problem, problemFor, type Problem } from '../problems';

export interface LogSink {
  write(line: string): void;
}

const REQUEST_MILLIS = 30_000;
const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** Fastify's own refusals, in our shape and without echoing the request. */
function fromFastify(error: FastifyError, request: FastifyRequest): Problem | null {
  const status = error.statusCode ?? 500;
  if (status === 413) {
    const limit = (request.routeOptions.bodyLimit || LIMITS.messageBytes) / 1024;
    return problem(413, 'too-large', `That is too large: the limit is ${limit} KB.`);
  }
  if (status === 415) return problem(415, 'invalid', 'Send the body as application/json.');
  if (error.code === 'FST_ERR_BAD_URL')
    return problem(400, 'invalid', 'That address is malformed.');
  return status < 500 ? problem(status, 'invalid', 'That request is malformed.') : null;
}

function answerError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  let known = problemFor(error) ?? fromFastify(error, request);
  if (!known) {
    const where = { route: request.routeOptions.url, fault: describeFault(error) };
    request.log.error(where, 'A request failed');
    known = problem(500, 'server-fault', 'Something went wrong on the server.');
  }
  reply.code(known.status).type('application/json').removeHeader('content-disposition');
  void reply.header('cache-control', 'no-store').send(known.body);
}

function parseJson(text: string): unknown {
  if (text.trim() === '') return undefined;
  try {
    return JSON.parse(text);
  } catch {
    throw problem(400, 'invalid', 'The body is not valid JSON.');
  }
}

/** Fastify with Parlour's guards and its way of answering errors, and no routes yet. */
export async function createApp(
  config: Config,
  addresses: Addresses,
  logSink: LogSink,
): Promise<FastifyInstance> {
  const app = Fastify({
    logger: { level: config.logLevel, stream: logSink },
    // Addresses hold room codes and review ids, so only a route's pattern is ever logged.
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: LIMITS.messageBytes,
    requestTimeout: REQUEST_MILLIS,
    forceCloseConnections: true,
    return503OnClosing: false,
    routerOptions: { ignoreTrailingSlash: true },
    frameworkErrors: answerError,
  });
  app.setErrorHandler(answerError);

  app.removeAllContentTypeParsers();
  app.addContentTypeParser(
    'application/json',
    { parseAs: 'string' },
    (_request: FastifyRequest, text: string) => Promise.resolve(text).then(parseJson),
  );

  await app.register(helmet, {
    // Pages replace this with their own. A worker's script runs under the one that it is served with.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: { defaultSrc: ["'self'"], objectSrc: ["'none'"], frameAncestors: ["'none'"] },
    },
    // Browsers complain of these over plain http, which a laptop on a LAN speaks.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    strictTransportSecurity: false,
    xFrameOptions: { action: 'deny' },
  });
  app.addHook('onRequest', (request, reply, done) => {
    const origin = config.publicOrigin ?? addresses.openedAt(request.raw).origin;
    if (origin.startsWith('https:')) {
      reply.header('strict-transport-security', `max-age=${YEAR_SECONDS}`);
      reply.header('cross-origin-opener-policy', 'same-origin');
    }
    done();
  });
  app.addHook('onResponse', (request, reply, done) => {
    const { method, routeOptions } = request;
    const { statusCode: status, elapsedTime: millis } = reply;
    request.log.debug({ method, route: routeOptions.url, status, millis }, 'Answered');
    done();
  });

  if (config.rateLimits) {
    await app.register(rateLimit, {
      global: false,
      keyGenerator: (request) => addresses.clientOf(request.raw),
      errorResponseBuilder: (_request, { after, ttl }) =>
        problem(
          429,
          'rate-limited',
          `Too many requests from this network. Try again in ${after}.`,
          { reason: 'too-many-requests', params: { minutes: Math.ceil(ttl / 60_000) } },
        ),
    });
  }
  return app;
}
