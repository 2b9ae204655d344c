import { Option, type Command } from 'commander';
import { BOT_NAMES } from '../core/bots';
import type { Game } from '../core/game';
import { makeCsv } from '../core/lab/csv';
import { parseExperiment, type ExperimentFields } from '../core/lab/experiment';
import { reportOf, type Report } from '../core/lab/report';
import { playScenario } from '../core/lab/simulate';
import { Summary } from '../core/lab/summary';
import { DIRECTOR_NAMES, LEVELS } from '../core/levels';
import { makeReplay } from '../core/replay/file';
import { writeInto } from './files';
import { withSharedFlags } from './flags';
import { print, progressBar } from './output';
import { reportTable } from './reportTable';

interface Flags extends Omit<ExperimentFields, 'campaign'> {
  readonly campaign?: boolean;
  readonly record?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
}

const EXAMPLES = `
Every setting takes a list, and each combination is played:
  loaded-gems simulate --dealer stingy,fair,generous
  loaded-gems simulate --bias -1,-0.5,0,0.5,1 --bot random,sure --csv
  loaded-gems simulate --level 11 --director all`;

export function addSimulate(program: Command): void {
  withSharedFlags(program.command('simulate'))
    .description('bots play many games')
    .option('--games <n>', 'games per setting, or players in a campaign (default: 1000)')
    .option('--moves <n>', 'moves per game (default: 30, or the level’s)')
    .option('--size <n>', 'a square board: both --cols and --rows')
    .option('--bot <name>', `${BOT_NAMES.join(', ')} (default: random)`)
    .option('--level <n>', `1 to ${LEVELS.length}`)
    .option('--goal <goal>', 'a level of your own: points (300), or gems (20red-20blue)')
    .option('--director <name>', `${DIRECTOR_NAMES.join(', ')} (default: honest)`)
    .option('--campaign', 'play whole careers, with retries, breaks and purchases')
    .option('--record <dir>', 'also write one replay file per game')
    .addOption(new Option('--csv', 'print a CSV table').conflicts('json'))
    .addHelpText('after', EXAMPLES)
    .action(simulate);
}

/** Padded, so that files sort in order. */
const numbered = (index: number, count: number): string =>
  String(index + 1).padStart(String(count).length, '0');

function record(folder: string, name: string, games: readonly Game[]): void {
  games.forEach((game, i) => {
    const attempt = games.length > 1 ? `-${numbered(i, games.length)}` : '';
    writeInto(folder, `${name}${attempt}.json`, makeReplay(game));
  });
}

function simulate(flags: Flags): void {
  const { scenarios, games } = parseExperiment({
    ...flags,
    campaign: flags.campaign ? 'yes' : 'no',
  });
  const progress = progressBar(scenarios.length * games);
  const reports: Report[] = [];
  for (const [setting, scenario] of scenarios.entries()) {
    const prefix = scenarios.length > 1 ? `setting-${numbered(setting, scenarios.length)}-` : '';
    const summary = new Summary();
    for (let index = 0; index < games; index++) {
      const run = playScenario(scenario, index);
      summary.add(run.outcome);
      if (flags.record) record(flags.record, `${prefix}game-${numbered(index, games)}`, run.games);
      progress.step();
    }
    progress.erase();
    reports.push(reportOf(scenario, summary));
    if (flags.json) print(JSON.stringify(reports.at(-1)));
  }
  if (!flags.json) print(flags.csv ? makeCsv(reports) : reportTable(reports));
}
