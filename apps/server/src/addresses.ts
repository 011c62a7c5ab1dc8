import type { IncomingMessage } from 'node:http';
import { networkInterfaces } from 'node:os';
import proxyAddress from '@fastify/proxy-addr';
import type { Config } from './config';
import { OperatorError } from './errors';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[?::1\]?|0\.0\.0\.0|\[?::\]?)$/;
const EVERY_INTERFACE = /^(0\.0\.0\.0|::)$/;
/** Containers, virtual machines and tunnels have addresses that a phone cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|tailscale|wg|vEthernet|bridge)/i;

export type Trust = (address: string, hop: number) => boolean;

/** Not `URL.canParse`: once Node 20 has optimised that, it passes some text that `URL` throws on. */
function readUrl(text: string): URL | null {
  try {
    return new URL(text);
  } catch {
    return null;
  }
}

function trustFrom(setting: string | null): Trust {
  if (setting === null || setting === 'false') return () => false;
  const hops = setting === 'true' ? 1 : Number(setting);
  if (Number.isInteger(hops)) return (_address, hop) => hop < hops;
  try {
    return proxyAddress.compile(setting.split(/[\s,]+/));
  } catch {
    throw new OperatorError(
      'PARLOUR_TRUST_PROXY (--trust-proxy) must list addresses or ranges, such as ' +
        '127.0.0.1,10.0.0.0/8, or give the number of proxies in front.',
    );
  }
}

/** Where phones on the same network reach a server that listens on `host`, if they can. */
export function lanHost(host: string | null): string | null {
  if (host !== null && !EVERY_INTERFACE.test(host)) {
    if (LOOPBACK.test(host)) return null;
    return host.includes(':') ? `[${host}]` : host;
  }
  const candidates = Object.entries(networkInterfaces()).flatMap(([name, addresses = []]) =>
    addresses
      .filter(
        ({ family, internal, address }) =>
          family === 'IPv4' && !internal && !address.startsWith('169.254.'),
      )
      .map(({ address }) => ({ address, virtual: VIRTUAL.test(name) })),
  );
  return (candidates.find(({ virtual }) => !virtual) ?? candidates[0])?.address ?? null;
}

/** Who is asking, and at what address, believing forwarding headers only from trusted proxies. */
export class Addresses {
  readonly trust: Trust;

  constructor(private readonly config: Config) {
    this.trust = trustFrom(config.trustProxy);
  }

  clientOf(request: IncomingMessage): string {
    return proxyAddress(request, this.trust);
  }

  /** The address that the page was opened at. */
  openedAt(request: IncomingMessage): URL {
    const proxied = this.trust(request.socket.remoteAddress ?? '', 0);
    const forwarded = (name: string): string | undefined =>
      proxied ? request.headers[name]?.toString().split(',').at(-1)?.trim() : undefined;
    const scheme = forwarded('x-forwarded-proto') === 'https' ? 'https' : 'http';
    const host = forwarded('x-forwarded-host') ?? request.headers.host ?? '';
    const url = /^[\w.:[\]-]+$/.test(host) ? readUrl(`${scheme}://${host}`) : null;
    // A socket whose client has gone no longer has a port.
    return url ?? new URL(`http://localhost:${request.socket.localPort ?? this.config.port}`);
  }

  /** The origin for links that other devices will open. */
  publicOrigin(request: IncomingMessage): string {
    if (this.config.publicOrigin) return this.config.publicOrigin;
    const url = this.openedAt(request);
    if (LOOPBACK.test(url.hostname)) url.hostname = lanHost(this.config.host) ?? url.hostname;
    return url.origin;
  }

  /** CORS does not cover WebSockets. A client that sends no origin is no browser, and is let in. */
  isOwnOrigin(request: IncomingMessage): boolean {
    const { origin } = request.headers;
    if (origin === undefined || origin === this.config.publicOrigin) return true;
    return readUrl(origin)?.host === this.openedAt(request).host;
  }
}
