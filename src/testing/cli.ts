import { spawnSync } from 'node:child_process';

/** Runs the real command, as a user's shell would. */
export function cli(args, input = '') {
  const command = ['--import', 'tsx', 'src/cli/main.ts', ...args.split(' ')];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, {
    input,
    encoding: 'utf8',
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
