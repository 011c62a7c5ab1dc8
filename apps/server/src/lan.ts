import { networkInterfaces, release, type NetworkInterfaceInfo } from 'node:os';
import type { Link } from '@parlour/protocol';
import ipaddr from 'ipaddr.js';

export const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|\[?::1\]?|0\.0\.0\.0|\[?::\]?)$/;
const EVERY_INTERFACE = /^(0\.0\.0\.0|::)$/;
const LOCAL_NAME = /^[^.]+$|\.(local|lan|home|internal|home\.arpa)$/;

// Containers, virtual machines and VPNs have addresses that a phone on the Wi-Fi cannot reach.
const VIRTUAL_NAME =
  /^(docker|podman|cni|lx[cd]|br-|bridge|veth|feth|virbr|vmnet|vmenet|vnic|vboxnet|u?tun|tap|ppp|ipsec|wg|zt|ham)|vmware|virtualbox|zerotier|tailscale|wireguard|nordlynx|hamachi|vpn/i;
/** Windows calls many of them just "Ethernet 2". The first is a tunnel's, which has no hardware. */
const VIRTUAL_MAC = /^(00:00:00:00:00:00|00:50:56:c0|0a:00:27|00:15:5d|00:1c:42|02:42|00:ff)/i;
const HYPER_V_MAC = /^00:15:5d/i;
const WIRELESS_NAME = /^(wl|wi-?fi|en0$)/i;
/** Home routers favour the first, and virtual networks the last. */
const USUAL_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

export interface Machine {
  readonly interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>;
  readonly kernel: string;
}

export function thisMachine(): Machine {
  return { interfaces: networkInterfaces(), kernel: release() };
}

export function isWsl({ kernel }: Machine): boolean {
  return /microsoft/i.test(kernel);
}

/** Lower is likelier to be the network that the phones are on. */
function unlikeliness(name: string, { address, mac, netmask }: NetworkInterfaceInfo): number {
  const virtual = VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac) || netmask === '255.255.255.255';
  const range = USUAL_RANGES.findIndex((usual) => usual.test(address));
  return (
    (virtual ? 100 : 0) +
    (WIRELESS_NAME.test(name) ? 0 : 10) +
    (range < 0 ? USUAL_RANGES.length : range)
  );
}

/** Where phones might reach a server that listens on `host`, the likeliest first. */
export function lanHosts(host: string | null, machine: Machine = thisMachine()): string[] {
  if (host !== null && !EVERY_INTERFACE.test(host)) {
    if (LOOPBACK.test(host)) return [];
    return [host.includes(':') ? `[${host}]` : host];
  }
  return (
    Object.entries(machine.interfaces)
      .flatMap(([name, addresses = []]) => addresses.map((info) => ({ name, ...info })))
      .filter(
        ({ family, internal, address }) =>
          family === 'IPv4' && !internal && !address.startsWith('169.254.'),
      )
      // Unless its networking is mirrored, WSL is on a network that only its own Windows is on.
      .filter(
        ({ name, mac }) => !isWsl(machine) || !(HYPER_V_MAC.test(mac) || VIRTUAL_NAME.test(name)),
      )
      .sort((one, other) => unlikeliness(one.name, one) - unlikeliness(other.name, other))
      .map(({ address }) => address)
  );
}

/** Who can open an address, as far as the address itself tells. */
export function reachOf(origin: string): Link['reach'] {
  const host = new URL(origin).hostname.replace(/^\[|\]$/g, '');
  if (LOOPBACK.test(host)) return 'computer';
  const local = ipaddr.isValid(host)
    ? ipaddr.process(host).range() !== 'unicast'
    : LOCAL_NAME.test(host);
  return local ? 'network' : 'anyone';
}

/** What limits count by. A home has a whole /64 of IPv6 addresses, where it has one of IPv4. */
export function networkOf(address: string): string {
  if (!ipaddr.IPv6.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  if (!(parsed instanceof ipaddr.IPv6)) return parsed.toString();
  return `${parsed.parts
    .slice(0, 4)
    .map((part) => part.toString(16))
    .join(':')}::/64`;
}
