import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import proxyAddress from '@fastify/proxy-addr';
import type { Link } from '@parlour/protocol';
import type { Config } from './config';
import { OperatorError } from './errors';
import { lanHosts, LOOPBACK, networkOf, reachOf } from './lan';
import { TunnelEntrance } from './share/tunnel-entrance';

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

/** Who is asking, and at what address, believing forwarding headers only from trusted proxies. */
export class Addresses {
  readonly trust: Trust;
  readonly entrance = new TunnelEntrance();

  constructor(
    private readonly config: Config,
    private readonly tunnel?: { readonly origin: string | null },
  ) {
    this.trust = trustFrom(config.trustProxy);
  }

  /** The network that a request counts against. */
  clientOf(request: IncomingMessage): string {
    if (!this.entrance.admitted(request.socket))
      return networkOf(proxyAddress(request, this.trust));
    const visitor = String(request.headers['cf-connecting-ip']);
    return isIP(visitor) ? networkOf(visitor) : 'tunnel';
  }

  /** The address that the page was opened at. */
  openedAt(request: IncomingMessage): URL {
    // Cloudflare passes on whatever forwarding headers a visitor sends.
    const tunnelled = this.entrance.admitted(request.socket);
    const proxied = !tunnelled && this.trust(request.socket.remoteAddress ?? '', 0);
    const forwarded = (name: string): string | undefined =>
      proxied ? request.headers[name]?.toString().split(',').at(-1)?.trim() : undefined;
    const scheme = tunnelled || forwarded('x-forwarded-proto') === 'https' ? 'https' : 'http';
    const host = forwarded('x-forwarded-host') ?? request.headers.host ?? '';
    const url = /^[\w.:[\]-]+$/.test(host) ? readUrl(`${scheme}://${host}`) : null;
    // A socket whose client has gone no longer has a port.
    return url ?? new URL(`http://localhost:${request.socket.localPort ?? this.config.port}`);
  }

  /** The origin for links that other devices will open. */
  publicOrigin(request: IncomingMessage): string {
    return this.tunnel?.origin ?? this.config.publicOrigin ?? this.originsFor(request)[0];
  }

  /** A path as a link for other devices, with what an invitation should say of it. */
  linkTo(path: string, request: IncomingMessage): Link {
    const origin = this.publicOrigin(request);
    const [first, ...rest] = this.originsFor(request);
    return {
      url: origin + path,
      reach: reachOf(origin),
      others: origin === first ? rest.map((other) => other + path) : [],
      temporary: this.tunnel !== undefined,
    };
  }

  /** The address that the page was opened at, or the LAN's in place of one on loopback. */
  private originsFor(request: IncomingMessage): [string, ...string[]] {
    const { origin, hostname, protocol, port } = this.openedAt(request);
    const hosts = LOOPBACK.test(hostname) ? lanHosts(this.config.host) : [];
    const [first = origin, ...rest] = hosts.map(
      (host) => `${protocol}//${host}${port && `:${port}`}`,
    );
    return [first, ...rest];
  }

  /** CORS does not cover WebSockets. A client that sends no origin is no browser, and is let in. */
  isOwnOrigin(request: IncomingMessage): boolean {
    const { origin } = request.headers;
    if (origin === undefined || origin === this.config.publicOrigin) return true;
    return readUrl(origin)?.host === this.openedAt(request).host;
  }
}
