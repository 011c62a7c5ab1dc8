import { renderUnicodeCompact } from 'uqr';
import type { Config } from '../config';
import { isWsl, lanHosts, thisMachine, type Machine } from '../lan';

function localLink({ host }: Config, port: number): string {
  const [own] = host === null ? [] : lanHosts(host);
  return `http://${host !== null && own?.includes(host) ? own : 'localhost'}:${port}`;
}

function qrCode(link: string): string {
  return `\n${renderUnicodeCompact(link, { border: 2 })}\n`;
}

function outOfReach({ host }: Config, machine: Machine): string {
  return host === null && isWsl(machine)
    ? 'out of reach inside WSL. Set networkingMode=mirrored in .wslconfig, or use --share'
    : 'out of reach, as it is not listening on a network';
}

/** `tunnel` is undefined without `--share`, and null while there is none. */
export function banner(
  config: Config,
  port: number,
  tunnel?: string | null,
  machine: Machine = thisMachine(),
): string {
  const { host, publicOrigin, databaseUrl, dataDir } = config;
  const local = localLink(config, port);
  const [phones, ...others] = publicOrigin
    ? [publicOrigin]
    : lanHosts(host, machine).map((lan) => `http://${lan}:${port}`);
  const sharing = [
    `  From anywhere:     ${tunnel ?? 'not yet; still trying'}`,
    '',
    `Host from ${local}. The public link changes at each start, and a browser keeps`,
    'its seat by address: that page keeps yours, shows the newest link, and lets friends back in.',
  ];
  return [
    qrCode(tunnel ?? phones ?? local),
    'Parlour is ready.',
    `  On this computer:  ${local}`,
    `  On phones:         ${phones ?? outOfReach(config, machine)}`,
    ...others.map((other) => `    or perhaps:      ${other}`),
    `  Rooms are kept in: ${databaseUrl === null ? dataDir : 'PostgreSQL'}`,
    ...(tunnel === undefined ? [] : sharing),
    '',
  ].join('\n');
}

export function newLinkNotice(config: Config, port: number, tunnel: string): string {
  return [
    qrCode(tunnel),
    `The public link is now ${tunnel}`,
    `Send friends the room's new link from ${localLink(config, port)}, and approve their claims there.`,
    '',
  ].join('\n');
}
