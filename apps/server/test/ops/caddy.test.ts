import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Api } from '@parlour/client';
import { findCaddy, freePort } from '@parlour/testbed';
import { Party } from '@parlour/trials/party';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratch } from '../harness/command';
import { startNode } from '../harness/node';

const CADDYFILE = new URL('../../../../deploy/Caddyfile', import.meta.url);
const PATIENTLY = { timeout: 60_000 };
/** Caddy signs for localhost by itself. These keep it on loopback and out of the system's trust store. */
const CONTAINED = [
  'admin off',
  'default_bind 127.0.0.1',
  'auto_https disable_redirects',
  'local_certs',
  'skip_install_trust',
];

async function startCaddy(upstream: number) {
  const [folder, port] = [scratch(), await freePort()];
  const origin = `https://localhost:${port}`;
  const text = readFileSync(CADDYFILE, 'utf8')
    .replace(/^\{$/m, ['{', ...CONTAINED].join('\n'))
    .replace(/^parlour\.example/m, origin)
    .replace('127.0.0.1:3000', `127.0.0.1:${upstream}`);
  for (const changed of ['admin off', origin, `:${upstream}`]) expect(text).toContain(changed);
  writeFileSync(join(folder, 'Caddyfile'), text);

  const env = { HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const child = spawn(findCaddy(), ['run'], { cwd: folder, env });
  const exited = once(child, 'exit');
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  onTestFinished(async () => void (child.kill('SIGKILL'), await exited));

  vi.stubEnv('NODE_TLS_REJECT_UNAUTHORIZED', '0');
  onTestFinished(() => void vi.unstubAllEnvs());
  await vi.waitFor(() => fetch(`${origin}/healthz`), PATIENTLY);
  return { origin, log: () => log };
}

test('behind Caddy a game is played over https, no address is forged, and no code is logged', async () => {
  const node = await startNode({ flags: { 'trust-proxy': '127.0.0.1', 'rate-limits': 'on' } });
  const { origin, log } = await startCaddy(node.port);
  const socket = { transports: ['websocket'], rejectUnauthorized: false, extraHeaders: { origin } };
  const party = await Party.gather(origin, 'dividend', socket);
  onTestFinished(() => party.close());
  await party.start();
  await party.play();
  expect(party.status).toBe('finished');
  expect((await new Api(origin).link(party.code)).url).toBe(`${origin}/r/${party.code}`);

  const statuses = [];
  for (let count = 0; count < 31; count++) {
    const headers = { 'x-forwarded-for': `192.0.2.${count}` };
    statuses.push((await fetch(`${origin}/api/rooms/LLLLLL`, { headers })).status);
  }
  expect(statuses.slice(-2)).toEqual([404, 429]);

  await node.close();
  const page = `${origin}/r/${party.code}`;
  expect((await fetch(page, { headers: { referer: page } })).status).toBe(502);
  await expect.poll(log, PATIENTLY).toContain('"status":502');
  expect(log()).not.toContain(party.code);
});
