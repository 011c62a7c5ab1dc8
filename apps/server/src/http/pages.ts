import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Addresses } from '../addresses';
import { problem } from '../problems';
import PAGE_ROUTES from './page-routes.json';

/** Link previews need whole addresses, which are not known when the pages are built. */
const PLACEHOLDER = 'content="https://parlour.invalid';
const INLINE_SCRIPT = /<script(?![^>]*\b(?:src=|type="application\/json"))[^>]*>(.*?)<\/script>/gs;

interface Page {
  readonly html: string;
  readonly scriptHashes: readonly string[];
}

function readPages(folder: string): Map<string, Page> {
  const names = existsSync(folder)
    ? readdirSync(folder).filter((name) => name.endsWith('.html'))
    : [];
  return new Map(
    names.map((name) => {
      const html = readFileSync(join(folder, name), 'utf8');
      const scriptHashes = [...html.matchAll(INLINE_SCRIPT)].map(
        ([, script = '']) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
      );
      return [name.replace(/\.html$/, ''), { html, scriptHashes }];
    }),
  );
}

/** Only the page's own origin and its own inline scripts. Older Safari needs sockets spelt out. */
export function contentSecurityPolicy(host: string, scriptHashes: readonly string[]): string {
  return [
    "default-src 'self'",
    ['script-src', "'self'", ...scriptHashes].join(' '),
    `connect-src 'self' ws://${host} wss://${host}`,
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** Serves the exported web app, and answers whatever no other route does. */
export async function pageRoutes(
  app: FastifyInstance,
  folder: string,
  addresses: Addresses,
): Promise<void> {
  const pages = readPages(folder);

  function send(name: string, request: FastifyRequest, reply: FastifyReply): FastifyReply {
    const page = pages.get(name);
    if (!page) throw problem(404, 'not-found', 'There is nothing at that address.');
    const origin = addresses.publicOrigin(request.raw);
    const html = page.html.replaceAll(PLACEHOLDER, () => `content="${origin}`);
    const { host } = addresses.openedAt(request.raw);
    reply.type('text/html; charset=utf-8').headers({
      'content-security-policy': contentSecurityPolicy(host, page.scriptHashes),
      'cache-control': 'no-cache',
      vary: 'accept-encoding',
    });
    if (!/\bgzip\b(?!;q=0(?![.\d]))/.test(request.headers['accept-encoding'] ?? '')) {
      return reply.send(html);
    }
    return reply.header('content-encoding', 'gzip').send(gzipSync(html));
  }

  const routed: readonly string[] = [...Object.values(PAGE_ROUTES), 'index', '404', '500'];
  const plain = [...pages.keys()].filter((name) => !routed.includes(name));
  const routes = [
    ['/', 'index'],
    ...Object.entries(PAGE_ROUTES),
    ...plain.map((name) => [`/${name}`, name]),
  ] as [url: string, name: string][];
  for (const [url, name] of routes) app.get(url, (request, reply) => send(name, request, reply));

  app.setNotFoundHandler((request, reply) => {
    const wantsPage = request.method === 'GET' && !request.url.startsWith('/api/');
    return send(wantsPage ? '404' : '', request, reply.code(404));
  });

  if (pages.size === 0) return;
  await app.register(fastifyStatic, {
    root: folder,
    // Only the files that are there now get routes, so no address reaches the file system.
    wildcard: false,
    globIgnore: ['**/*.{html,gz,br}'],
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, path) {
      const hashed = path.includes(`${sep}_next${sep}static${sep}`);
      reply.header('cache-control', hashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
}
