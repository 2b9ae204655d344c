import { spawnSync } from 'node:child_process';
import { table } from '../src/cli/output';

const REPORT_MEMORY =
  "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

/** The seconds and the peak megabytes of one `simulate` command, start-up included. */
function run(games: number): number[] {
  const start = performance.now();
  const command = [
    '--import',
    'tsx',
    '--import',
    REPORT_MEMORY,
    'src/cli/main.ts',
    'simulate',
    '--games',
    String(games),
  ];
  const { stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  return [
    (performance.now() - start) / 1000,
    Math.max(...stderr.trim().split('\n').map(Number)) / 1024,
  ];
}

const [few, many] = [10_000, 100_000].map(run);
const row = (name: string, values: number[]): string[] => [
  name,
  ...values.map((value) => value.toFixed(2)),
];
console.log(
  `\n${table([
    ['simulate', 'seconds', 'peak MB'],
    row('10,000 games', few),
    row('100,000 games', many),
    row(
      'ratio',
      many.map((value, i) => value / few[i]),
    ),
  ])}`,
);
