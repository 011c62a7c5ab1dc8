import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { Addresses } from '../src/addresses';
import { readConfig } from '../src/config';
import { createApp } from '../src/http/app';
import { pageRoutes } from '../src/http/pages';

const folder = mkdtempSync(join(tmpdir(), 'parlour-pages-'));
mkdirSync(join(folder, '_next/static'), { recursive: true });
const FILES = {
  'index.html': 'home',
  '404.html': 'lost',
  'room.html':
    '<meta content="https://parlour.invalid/a.png"><script>start()</script><script src="/a.js"></script>',
  '_next/static/a.js': 'plain',
  '_next/static/a.js.gz': gzipSync('plain'),
};
for (const [name, content] of Object.entries(FILES)) writeFileSync(join(folder, name), content);
afterAll(() => rmSync(folder, { recursive: true }));

const config = readConfig({ host: '127.0.0.1' }, {});
const addresses = new Addresses(config);
const app = await createApp(config, addresses, { write: () => {} });
await pageRoutes(app, folder, addresses);
const get = (url: string, headers = {}) =>
  app.inject({ url, headers: { host: 'sofa:3000', ...headers } });

test('a room’s page may run its own inline scripts and nothing else, with the usual headers', async () => {
  const { headers } = await get('/r/BCDFGH');
  const hash = createHash('sha256').update('start()').digest('base64');
  expect(headers['content-security-policy']).toContain(`script-src 'self' 'sha256-${hash}';`);
  expect(headers['content-security-policy']).not.toContain('unsafe');
  expect(headers).toMatchObject({
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
    'referrer-policy': 'no-referrer',
  });
  expect(headers).not.toHaveProperty('strict-transport-security');
});

test('a link preview names the address that was opened, unless that is no host name', async () => {
  expect((await get('/r/BCDFGH')).body).toContain('content="http://sofa:3000/a.png"');
  const odd = await get('/r/BCDFGH', { host: '"><b>; script-src *' });
  expect(odd.body + odd.headers['content-security-policy']).not.toMatch(/<b>|\*/);
});

test('hashed assets are sent compressed and cached for good, and pages are not', async () => {
  expect((await get('/_next/static/a.js', { 'accept-encoding': 'gzip' })).headers).toMatchObject({
    'content-encoding': 'gzip',
    'cache-control': 'public, max-age=31536000, immutable',
  });
  expect((await get('/')).headers['cache-control']).toBe('no-cache');
});

test.each(['/room.html', '/nothing', '/_next/static/..%2f..%2findex.html'])(
  '%s is not found',
  async (url) => {
    expect(await get(url)).toMatchObject({ statusCode: 404, body: 'lost' });
  },
);
