import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { table } from '../src/cli/output';

const REPORT_MEMORY =
  "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

/** The seconds and the peak megabytes of the built `simulate`, start-up included. */
function run(games: number, jobs: number): { seconds: number; row: string[] } {
  const flags = ['simulate', '--games', `${games}`, '--jobs', `${jobs}`];
  const start = performance.now();
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', REPORT_MEMORY, 'lib/cli/main.js', ...flags],
    { encoding: 'utf8' },
  );
  if (status !== 0) throw new Error(stderr);
  const seconds = (performance.now() - start) / 1000;
  const megabytes = Math.max(...stderr.trim().split('\n').map(Number)) / 1024;
  return { seconds, row: [flags.join(' '), seconds.toFixed(2), megabytes.toFixed(0)] };
}

const cores = availableParallelism();
const [few, many, alone] = [run(4_000, cores), run(40_000, cores), run(40_000, 1)];
console.log(`
${table([['', 'seconds', 'peak MB'], few.row, many.row, alone.row])}

Ten times the games take ${(many.seconds / few.seconds).toFixed(1)} times as long.
${cores} cores are ${(alone.seconds / many.seconds).toFixed(2)} times as fast as one.`);
