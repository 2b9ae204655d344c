import { Option, type Command } from 'commander';
import { BOT_NAMES } from '../core/bots';
import { parseExperiment, type ExperimentFields } from '../core/lab/experiment';
import { makeCsv, reportOf, type Report } from '../core/lab/report';
import { playTrial } from '../core/lab/simulate';
import { NO_GAMES, outcomeOf, withOutcome } from '../core/lab/summary';
import { withSharedFlags, type SharedFlags } from './flags';
import { print, progressBar } from './output';
import { reportTable } from './reportTable';
import { makeReplay } from '../core/replay/file';
import { writeInto } from './files';

type Flags = SharedFlags & ExperimentFields & { readonly csv?: boolean; readonly record?: string };

const EXAMPLES = `
Every setting takes a list, and each combination is played:
  loaded-gems simulate --dealer stingy,fair,generous
  loaded-gems simulate --bias -1,-0.5,0,0.5,1 --bot random,sure --csv`;

export function addSimulate(program: Command): void {
  withSharedFlags(program.command('simulate'))
    .description('bots play many games')
    .option('--games <n>', 'games per setting (default: 1000)')
    .option('--moves <n>', 'moves per game (default: 30)')
    .option('--bot <name>', `${BOT_NAMES.join(', ')} (default: random)`)
    .option('--record <dir>', 'also write one replay file per game')
    .addOption(new Option('--csv', 'print a CSV table').conflicts('json'))
    .addHelpText('after', EXAMPLES)
    .action(simulate);
}

/** Padded, so that files sort in order. */
const numbered = (index: number, count: number): string =>
  String(index + 1).padStart(String(count).length, '0');

function simulate(flags: Flags): void {
  const { trials, games } = parseExperiment(flags);
  const progress = progressBar(trials.length * games);
  const reports: Report[] = [];
  for (const [setting, trial] of trials.entries()) {
    let summary = NO_GAMES;
    for (let index = 0; index < games; index++) {
      const played = playTrial(trial, index);
      summary = withOutcome(summary, outcomeOf(played));
      if (flags.record) {
        const prefix = trials.length > 1 ? `setting-${numbered(setting, trials.length)}-` : '';
        writeInto(
          flags.record,
          `${prefix}game-${numbered(index, games)}.json`,
          makeReplay(played.game),
        );
      }
      progress.step();
    }
    progress.erase();
    reports.push(reportOf(trial, summary));
    if (flags.json) print(JSON.stringify(reports.at(-1)));
  }
  if (!flags.json) print(flags.csv ? makeCsv(reports) : reportTable(reports));
}
