import type { NetworkInterfaceInfo } from 'node:os';
import { renderUnicodeCompact } from 'uqr';

const LOOPBACK = '127.0.0.1';

type Interfaces = Partial<
  Record<string, readonly Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>
>;

/** Containers, virtual machines and tunnels, which a phone in the same room cannot reach. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|tailscale|zt)/i;
const PRIVATE = /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\./;
/** What a device gives itself when no network answers. */
const SELF_ASSIGNED = /^169\.254\./;

export interface Hosting {
  /** What to listen on. */
  readonly host: string;
  /** Where other devices can find it, the likeliest first. */
  readonly addresses: readonly string[];
}

/** Only this computer can connect, unless the network is asked for and there is one. */
export function hostingFor(onNetwork: boolean, interfaces: Interfaces): Hosting {
  const addresses = Object.entries(onNetwork ? interfaces : {})
    .flatMap(([name, entries = []]) =>
      entries
        .filter(
          ({ family, internal, address }) =>
            family === 'IPv4' && !internal && !SELF_ASSIGNED.test(address),
        )
        .map(({ address }) => ({
          address,
          doubt: (VIRTUAL.test(name) ? 2 : 0) + (PRIVATE.test(address) ? 0 : 1),
        })),
    )
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ address }) => address);
  return { host: addresses.length > 0 ? '0.0.0.0' : LOOPBACK, addresses };
}

/** The blocks are a code's light squares, so a light terminal would show it reversed. */
const whiteOnBlack = (line: string): string => `\x1b[97;40m${line}\x1b[0m`;

/** What the server says once it listens: its addresses, and a QR code of the one for a phone. */
export function greeting({ addresses }: Hosting, port: number, inColor: boolean): string {
  const [here, shared, ...others] = [LOOPBACK, ...addresses].map(
    (host) => `http://${host}:${port}/`,
  );
  if (!shared) return `Loaded Gems is at ${here}`;
  const code = renderUnicodeCompact(shared, { border: 3 }).split('\n');
  return [
    `Loaded Gems is at ${here}`,
    `Anyone on this network can open it at ${shared}`,
    '',
    ...(inColor ? code.map(whiteOnBlack) : code),
    '',
    'Open that address here too, so that the links you share work on other devices.',
    ...(others.length > 0 ? [`If a phone cannot open it, try ${others.join(' or ')}`] : []),
  ].join('\n');
}
