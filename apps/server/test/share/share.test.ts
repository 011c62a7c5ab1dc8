import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Api } from '@parlour/client';
import { expect, test } from 'vitest';
import { findCloudflared } from '../../src/share/cloudflared';
import { failure, parlourWith, scratch, startProcess } from '../harness/command';
import { freshDatabase } from '../harness/node';
import { connect, Guest } from '../harness/table';

const PATIENTLY = { timeout: 60_000 };

/** A server whose PATH has the stand-in and nothing else, so that no real tunnel can open. */
async function share(env = {}, { offline = false } = {}) {
  const folder = scratch();
  const script = `#!${process.execPath}\nrequire(${JSON.stringify(join(import.meta.dirname, 'cloudflared.cjs'))});`;
  writeFileSync(join(folder, 'cloudflared'), script, { mode: 0o755 });
  if (offline) writeFileSync(join(folder, 'offline'), '');
  const server = await startProcess(
    { PATH: folder, STAND_IN: folder, DATABASE_URL: await freshDatabase(), ...env },
    '--share',
  );
  const tunnel = () => JSON.parse(readFileSync(join(folder, 'run.json'), 'utf8'));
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

test('a tunnel that cannot open, dies or is forgotten is opened again, and links follow it', async () => {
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
});
