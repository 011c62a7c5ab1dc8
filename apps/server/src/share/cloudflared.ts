import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { OperatorError } from '../errors';

const RELEASES = 'https://github.com/cloudflare/cloudflared/releases';
const INSTALLING: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'run: brew install cloudflared',
  win32: 'run: winget install --id Cloudflare.cloudflared   and then open a new terminal',
  linux: `add Cloudflare's package repository from https://pkg.cloudflare.com, or take the .deb or .rpm from ${RELEASES}`,
};

function isFile(path: string, access: number): boolean {
  try {
    accessSync(path, access);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function findCloudflared(path: string, platform: NodeJS.Platform): string {
  const name = platform === 'win32' ? 'cloudflared.exe' : 'cloudflared';
  const folders = path.split(delimiter).filter((folder) => isAbsolute(folder));
  const places = folders.map((folder) => join(folder, name));
  const program = places.find((place) => isFile(place, constants.X_OK));
  if (program) return program;
  const file = places.find((place) => isFile(place, constants.F_OK));
  if (file) {
    throw new OperatorError(
      `--share needs ${file}, which is not executable. Run: chmod +x "${file}"`,
    );
  }
  throw new OperatorError(
    '--share needs Cloudflare’s program cloudflared, which is not on the PATH. ' +
      `To install it, ${INSTALLING[platform] ?? `see ${RELEASES}`}`,
  );
}

/** With no configuration file: its rules would win over `--url`, and publish something else. */
export function quickTunnelArguments(port: number): string[] {
  return ['tunnel', '--config=', '--no-autoupdate', '--url', `http://127.0.0.1:${port}`];
}

/** Likewise without its variables, except those that say how to reach Cloudflare. */
export function quickTunnelEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const foreign = /^TUNNEL_(?!TRANSPORT_PROTOCOL$|EDGE_|REGION$)/i;
  return Object.fromEntries(Object.entries(env).filter(([name]) => !foreign.test(name)));
}

/** It is announced alone on a line of a box. Errors quote other addresses, and visitors' paths. */
export function addressIn(line: string): string | undefined {
  return /^[^"=]*?(https:\/\/(?!api\.)[a-z0-9-]+\.trycloudflare\.com)[\s|]*$/.exec(line)?.[1];
}

/** The address comes before the program dials Cloudflare, and works only from this line on. */
export function saysConnected(line: string): boolean {
  return /Registered tunnel connection/.test(line);
}

export function saysError(line: string): boolean {
  return /\b(ERR|failed|error)\b/i.test(line);
}

/**
 * After a long sleep Cloudflare has forgotten the tunnel, and the program retries it for ever. It
 * says the same of a new tunnel that Cloudflare has yet to hear of everywhere.
 */
export function saysForgotten(line: string): boolean {
  return /Unauthorized: Tunnel not found/.test(line);
}
