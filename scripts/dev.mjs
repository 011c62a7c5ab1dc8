import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, watch } from 'node:fs';
import { createServer, request as forward } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { binOf, ROOT } from './run.mjs';
import { buildEmptyDatabase, install, serverBundle } from './steps.mjs';

// One port in front of two processes: the server, restarted when its code changes, and `next dev`.

const PORT = Number(process.env.PORT || 3000);
const [SERVER_PORT, PAGES_PORT] = [PORT + 1, PORT + 2];
const LOOPBACK = '127.0.0.1';
const SERVER_PATHS = /^\/(api\/|socket\.io\/|healthz|readyz|metrics)/;
/** @type {Record<string, string>} */
const PAGE_ROUTES = JSON.parse(
  readFileSync(join(ROOT, 'apps/server/src/http/page-routes.json'), 'utf8'),
);

/**
 * @param {string} url
 * @returns {{ host: string, port: number, path: string }}
 */
function destinationOf(url) {
  if (SERVER_PATHS.test(url)) return { host: LOOPBACK, port: SERVER_PORT, path: url };
  const page = Object.entries(PAGE_ROUTES).find(([route]) =>
    new RegExp(`^${route.replace(/:\w+/, '[^/?]+')}/?(\\?|$)`).test(url),
  );
  return { host: LOOPBACK, port: PAGES_PORT, path: page ? `/${page[1]}` : url };
}

const front = createServer((request, response) => {
  const { method, headers, url = '/' } = request;
  const onward = forward({ ...destinationOf(url), method, headers }, (answer) => {
    answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
  });
  request.pipe(onward).on('error', () => response.destroy());
}).on('upgrade', ({ url = '/', headers }, socket, head) => {
  const onward = connect(destinationOf(url).port, LOOPBACK);
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
  onward.write([`GET ${url} HTTP/1.1`, ...lines, '', ''].join('\r\n'));
  onward.write(head);
  onward.on('error', () => socket.destroy());
  socket.on('error', () => onward.destroy());
  socket.pipe(onward).pipe(socket);
});

/** @type {import('node:child_process').ChildProcess | undefined} */
let server;

/** @returns {Promise<void>} */
async function restartServer() {
  if (server?.kill()) await once(server, 'exit');
  const env = { PARLOUR_DATA_DIR: join(ROOT, 'node_modules/.parlour/dev-data'), ...process.env };
  const args = ['dist/parlour.js', '--host', LOOPBACK, '--port', String(SERVER_PORT)];
  server = spawn(process.execPath, args, {
    cwd: ROOT,
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

await install();
await buildEmptyDatabase();
const options = serverBundle();
options.plugins?.push({
  name: 'restart',
  setup: (build) =>
    build.onEnd(({ errors }) => (errors.length === 0 ? restartServer() : undefined)),
});
await (await (await import('esbuild')).context(options)).watch();

for (const folder of ['locales', 'apps/web/src']) {
  watch(join(ROOT, folder), { recursive: true }, (_change, file) => {
    if (!/\.(json|module\.css)$/.test(file ?? '')) return;
    spawn(process.execPath, [binOf('tsx'), 'apps/web/scripts/generate.ts'], {
      cwd: ROOT,
      stdio: 'inherit',
    });
  });
}

const pagesArgs = [binOf('next', 'apps/web'), 'dev', '-H', LOOPBACK, '-p', String(PAGES_PORT)];
const pages = spawn(process.execPath, pagesArgs, {
  cwd: join(ROOT, 'apps/web'),
  stdio: ['ignore', 'ignore', 'inherit'],
});
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => {
    for (const child of [server, pages]) child?.kill();
    process.exit(0);
  });
}
front.listen(PORT, process.env.HOST || LOOPBACK, () =>
  console.log(`Parlour, reloading on change: http://localhost:${PORT}`),
);
