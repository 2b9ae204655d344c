import { renderUnicodeCompact } from 'uqr';
import { LOOPBACK, type Hosting } from './network';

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
