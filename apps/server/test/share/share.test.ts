import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Api } from '@parlour/client';
import { expect, onTestFinished, test } from 'vitest';
import { findCloudflared } from '../../src/share/cloudflared';
import { Tunnel } from '../../src/share/tunnel';
import { failure, parlourWith, scratch, startProcess } from '../harness/command';
import { ManualTime } from '../harness/manual-time';
import { freshDatabase } from '../harness/node';
import { connect, Guest } from '../harness/table';

const PATIENTLY = { timeout: 60_000 };

function standIn(trouble?: 'offline' | 'blocked') {
  const folder = scratch();
  const script = [
    `#!${process.execPath}`,
    `process.env.STAND_IN = ${JSON.stringify(folder)};`,
    `require(${JSON.stringify(join(import.meta.dirname, 'cloudflared.cjs'))});`,
  ];
  writeFileSync(join(folder, 'cloudflared'), script.join('\n'), { mode: 0o755 });
  if (trouble) writeFileSync(join(folder, trouble), '');
  return { folder, tunnel: () => JSON.parse(readFileSync(join(folder, 'run.json'), 'utf8')) };
}

/** A tunnel that has its address, and has been told "Tunnel not found" instead of connecting. */
async function unconnectedTunnel() {
  const { folder, tunnel: run } = standIn('blocked');
  const time = new ManualTime();
  const tunnel = new Tunnel(join(folder, 'cloudflared'), time);
  const said: string[] = [];
  tunnel.on('notice', (text) => said.push(text)).on('lost', (cause) => said.push(cause));
  onTestFinished(() => tunnel.close());
  await tunnel.open(0);
  return { tunnel, time, said, signal: (name: string) => process.kill(run().pid, name) };
}

/** A server whose PATH has the stand-in and nothing else, so that no real tunnel can open. */
async function share(env = {}, { offline = false } = {}) {
  const { folder, tunnel } = standIn(offline ? 'offline' : undefined);
  const server = await startProcess(
    { PATH: folder, DATABASE_URL: await freshDatabase(), ...env },
    '--share',
  );
  return {
    server,
    api: new Api(server.origin),
    tunnel,
    goOnline: () => rmSync(join(folder, 'offline')),
  };
}

test('without cloudflared it says how to install it on this system, and makes nothing', async () => {
  const env = { PATH: scratch(), PARLOUR_DATA_DIR: scratch() };
  expect(await parlourWith(env, '--share')).toEqual(
    failure(/cloudflared, which is not on the PATH\. To install/),
  );
  expect(readdirSync(env.PARLOUR_DATA_DIR)).toEqual([]);
  expect(() => findCloudflared('', 'darwin')).toThrow('brew install');
  expect(() => findCloudflared('', 'win32')).toThrow('winget install');
});

test('a friend plays through the public link with a host at localhost, and leaving ends the tunnel', async () => {
  const { server, api, tunnel } = await share({ TUNNEL_NAME: 'the-office' });
  const { link, origin, pid, args, name } = tunnel();
  expect(server.output).toMatch(/Opening the public link….*Parlour is ready/s);
  expect(server.output).toContain(`From anywhere:     ${link}`);
  expect(server.output).toContain(`Host from http://localhost:${server.port}`);
  expect([args.includes('--config='), name]).toEqual([true, undefined]);

  const { code, url, token } = await api.createRoom({ game: 'clue', name: 'Ann' });
  expect(url).toBe(`${link}/r/${code}`);
  expect(await api.link(code)).toEqual({ url, reach: 'anyone', others: [], temporary: true });
  const host = await connect(server.origin, code, token);
  const key = await new Api(origin).join(code, 'Bo');
  for (const transport of ['websocket', 'polling']) {
    const socket = { transports: [transport], extraHeaders: { origin: link } };
    const friend = new Guest({ origin, code, token: key.token, socket });
    await friend.until();
    await friend.does({ type: 'say', text: transport });
  }
  await host.until(({ room }) => room.chat.length === 2);
  const isStrict = async (at) =>
    (await fetch(`${at}/healthz`)).headers.has('strict-transport-security');
  expect([await isStrict(origin), await isStrict(server.origin)]).toEqual([true, false]);

  expect(await server.kill('SIGINT')).toBe(0);
  expect(() => process.kill(pid, 0)).toThrow('ESRCH');
  expect(server.output).not.toContain(code);
});

test('each home has its own limits, and neither a visitor nor the LAN can pass for another', async () => {
  const { server, tunnel } = await share({ PARLOUR_RATE_LIMITS: 'on' });
  const guess = async (origin, headers) =>
    (await fetch(`${origin}/api/rooms/LLLLLL`, { headers })).status;
  for (let count = 0; count < 40; count++) {
    const forged = `192.0.2.${count}`;
    await guess(tunnel().origin, { 'x-visitor': '198.51.100.1', 'x-forwarded-for': forged });
    await guess(server.origin, { 'cf-connecting-ip': forged });
  }
  /** An allowance recovers a guess every two seconds, so one answer proves nothing. */
  const isBarred = async (origin, headers) =>
    (await Promise.all([1, 2, 3, 4, 5].map(() => guess(origin, headers)))).includes(429);
  expect(await isBarred(tunnel().origin, { 'x-visitor': '198.51.100.1' })).toBe(true);
  expect(await isBarred(tunnel().origin, { 'x-visitor': '198.51.100.2' })).toBe(false);
  expect(await isBarred(server.origin, { 'cf-connecting-ip': '192.0.2.99' })).toBe(true);
});

test('a tunnel that cannot open, dies or is forgotten is reopened, links follow it, and a hang-up ends it', async () => {
  const { server, api, tunnel, goOnline } = await share({}, { offline: true });
  await expect
    .poll(() => server.output)
    .toMatch(/The public link is down \(failed to request quick Tunnel/);
  const { code, url } = await api.createRoom({ game: 'clue' });
  expect(url).toBe(`${server.origin}/r/${code}`);

  const seen = [url];
  const signal = (name) => () => process.kill(tunnel().pid, name);
  for (const change of [goOnline, signal('SIGKILL'), signal('SIGUSR2')]) {
    change();
    await expect.poll(async () => seen.includes((await api.link(code)).url), PATIENTLY).toBe(false);
    seen.push(`${tunnel().link}/r/${code}`);
    expect((await new Api(tunnel().origin).link(code)).url).toBe(seen.at(-1));
    await expect.poll(() => server.output).toContain(`The public link is now ${tunnel().link}`);
  }

  expect(await server.kill('SIGHUP')).toBe(0);
  expect(() => process.kill(tunnel().pid, 0)).toThrow('ESRCH');
});

test('a cloudflared that is not executable is named, unless a later one is', () => {
  const folder = scratch();
  const file = join(folder, 'cloudflared');
  writeFileSync(file, '', { mode: 0o644 });
  expect(() => findCloudflared(folder, 'linux')).toThrow(`chmod +x "${file}"`);
  const later = standIn().folder;
  expect(findCloudflared(`${folder}:${later}`, 'linux')).toBe(join(later, 'cloudflared'));
});

test('a link that has not connected in 20 seconds is reported, and left to connect', async () => {
  const { tunnel, time, said, signal } = await unconnectedTunnel();
  time.advance(19_999);
  expect(said).toEqual([]);
  time.advance(1);
  expect(said).toEqual([expect.stringMatching(/Failed to dial a quic.*outbound port 7844/)]);
  signal('SIGWINCH');
  await Promise.race([once(tunnel, 'notice'), once(tunnel, 'lost')]);
  expect(said.slice(1)).toEqual(['The public link works now.']);
});

test('a tunnel that is still not found after 30 seconds is given up', async () => {
  const { tunnel, time, signal } = await unconnectedTunnel();
  time.advance(30_000);
  signal('SIGUSR2');
  expect(await once(tunnel, 'lost')).toEqual(['Cloudflare has forgotten it']);
});
