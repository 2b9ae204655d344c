import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

export const COMMAND = resolve('lib/cli/main.js');

/** Runs the built command, as a user's shell would. A text of arguments is split at its spaces. */
export function cli(args, input = '', options = {}) {
  const words = Array.isArray(args) ? args : args.split(' ');
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...words], {
    input,
    encoding: 'utf8',
    // Node's own settings, such as extra certificates, can double the time to start.
    env: {},
    ...options,
  });
  return {
    status,
    stdout,
    stderr,
    json: () =>
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
  };
}
