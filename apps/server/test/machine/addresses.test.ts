import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { banner } from '../../src/cli/banner';
import { readConfig } from '../../src/config';
import { lanHosts, reachOf } from '../../src/lan';
import { failure, parlourWith } from '../harness/command';
import { startNode } from '../harness/node';

const REAL_MAC = '3c:22:fb:01:02:03';

function laptop(adapters: string[][], kernel = '6.1.0') {
  const entries = adapters.map(([name, address, mac = REAL_MAC, netmask = '255.255.255.0']) => [
    name,
    [{ address, mac, netmask, family: 'IPv4', internal: false }],
  ]);
  return { interfaces: Object.fromEntries(entries), kernel };
}

test.each([
  ['VMware Network Adapter VMnet8', '192.168.80.1'],
  ['Ethernet 2', '192.168.56.1', '0a:00:27:00:00:0c'],
  ['Ethernet 3', '192.168.9.2', '00:ff:12:34:56:78'],
  ['Office', '10.8.0.2', REAL_MAC, '255.255.255.255'],
  ['ztks5abcde', '192.168.191.5'],
  ['ZeroTier One [8056c2e21c000001]', '10.147.17.5'],
  ['podman0', '10.88.0.1'],
  ['vEthernet (WSL)', '172.20.0.1'],
])('the address of %s comes after the real network’s', (...virtual) => {
  const machine = laptop([virtual, ['Ethernet', '172.31.0.9']]);
  expect(lanHosts(null, machine)).toEqual(['172.31.0.9', virtual[1]]);
});

test('the terminal offers the Wi-Fi’s address first, and lists the others', () => {
  const machine = laptop([
    ['eth0', '192.168.2.1'],
    ['wlan0', '10.0.0.7'],
  ]);
  expect(banner(readConfig({}, {}), 3000, undefined, machine)).toMatch(
    /On phones: +http:\/\/10\.0\.0\.7:3000\n +or perhaps: +http:\/\/192\.168\.2\.1:3000/,
  );
});

test('inside WSL an address is offered only if its networking is mirrored', () => {
  const wsl = (...adapter) =>
    banner(readConfig({}, {}), 3000, undefined, laptop([adapter], '5.15-microsoft-standard-WSL2'));
  expect(wsl('eth0', '172.20.1.5', '00:15:5d:01:02:03')).toMatch(
    /On phones: +out of reach.*mirrored/,
  );
  expect(wsl('eth0', '192.168.1.20')).toMatch(/On phones: +http:\/\/192\.168\.1\.20/);
});

test('a link says who can open it', async () => {
  const { api, origin } = await startNode();
  const { code } = await api.createRoom({ game: 'clue' });
  expect(await api.link(code)).toEqual({
    url: `${origin}/r/${code}`,
    reach: 'computer',
    others: [],
    temporary: false,
  });
  const reaches = (...hosts) => new Set(hosts.map((host) => reachOf(`http://${host}`)));
  expect(reaches('192.168.1.20', '100.64.0.1', '[fd00::1]', 'ann.local', 'ann')).toEqual(
    new Set(['network']),
  );
  expect(reaches('parlour.example', '8.8.8.8')).toEqual(new Set(['anyone']));
});

test.each([
  ['2001:db8:0:1::1', '2001:DB8:0:1:ffff::2', 429],
  ['2001:db8:0:1::1', '2001:db8:0:2::1', 404],
  ['::ffff:192.0.2.1', '192.0.2.1', 429],
  ['::ffff:192.0.2.1', '::ffff:192.0.2.2', 404],
])('once %s has spent its guesses, %s is answered %i', async (spent, other, status) => {
  const { origin } = await startNode({
    flags: { 'rate-limits': 'on', 'trust-proxy': '127.0.0.1' },
  });
  const guess = (from) =>
    fetch(`${origin}/api/rooms/LLLLLL`, { headers: { 'x-forwarded-for': from } });
  await Promise.all(Array.from({ length: 30 }, () => guess(spent)));
  expect((await guess(other)).status).toBe(status);
});

test('a Node that cannot require ES modules is told which will do, by the command and by the build', async () => {
  const env = { NODE_OPTIONS: '--no-experimental-require-module' };
  expect(await parlourWith(env)).toEqual(failure(/^parlour: Parlour needs Node 22\.12.*\n$/));
  const build = join(import.meta.dirname, '../../../../scripts/build.mjs');
  await expect(
    promisify(execFile)(process.execPath, [build, '--install-only'], { env }),
  ).rejects.toThrow('needs Node 22.12');
});
