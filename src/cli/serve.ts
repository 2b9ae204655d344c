import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { InputError, quoted, readField, wholeNumber } from '../core/formats';
import { notesOnIgnored } from '../core/formats/notes';
import { greeting, hostingFor } from './network';
import { refuse, warn } from './output';
import { POLICY } from './securityPolicy';

/** Saved games belong to an address, so the port stays the same unless it is asked for. */
const DEFAULT_PORT = 4173;

/** Two folders up, both from `src/cli` and from the built `lib/cli`. */
const APP = fileURLToPath(new URL('../../dist', import.meta.url));

export function addServe(program: Command): void {
  program
    .description(
      'A match-3 game that shows its own insides. Without a command, it serves the game.',
    )
    .option('--port <n>', `where to serve it; 0 is any free port (default: ${DEFAULT_PORT})`)
    .option('--host', 'also serve it to the local network, and print a QR code for phones')
    .hook('preSubcommand', () =>
      notesOnIgnored(program.opts(), ['port', 'host'], 'only serving takes it').forEach(warn),
    )
    .helpCommand(true)
    .allowExcessArguments()
    .action((flags: { port?: string; host?: boolean }) => {
      if (flags.host && program.args.length > 0)
        throw new InputError('--host takes no address: it finds this computer’s own.');
      if (program.args.length > 0)
        throw new InputError(`There is no command ${quoted(program.args[0])}. Try --help.`);
      serve(
        readField(flags, 'port', wholeNumber({ min: 0, max: 65_535 })) ?? DEFAULT_PORT,
        Boolean(flags.host),
      );
    });
}

function serve(port: number, onNetwork: boolean): void {
  if (!existsSync(`${APP}/index.html`))
    throw new InputError('The app is not built. Run: npm run build');
  // `dev` reads the folder on each request, so a new version is served without a restart.
  const files = sirv(APP, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // sirv throws on a backward range. No file here needs ranges, and HTTP lets a server ignore them.
    delete request.headers.range;
    // The page's own copy of the policy does not reach its workers.
    response.setHeader('Content-Security-Policy', POLICY);
    files(request, response);
  });
  server.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    const cause = code === 'EADDRINUSE' ? 'is in use' : `cannot be used (${message})`;
    refuse(`Port ${port} ${cause}. Choose another with --port.`);
  });
  // Some systems refuse to list their interfaces, and only --host needs them.
  const hosting = hostingFor(onNetwork, onNetwork ? networkInterfaces() : {});
  if (onNetwork && hosting.addresses.length === 0)
    warn('This computer is on no network, so no other device can open the game.');
  server.listen(port, hosting.host, () => {
    const { stdout } = process;
    stdout.write(`${greeting(hosting, (server.address() as AddressInfo).port, stdout.isTTY)}\n`);
  });
}
