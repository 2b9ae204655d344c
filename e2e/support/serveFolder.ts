import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

/** Serves a folder on a free port until the process ends, and gives its address. */
export async function serveFolder(folder: string): Promise<string> {
  const server = createServer(sirv(folder, { dev: true }));
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
