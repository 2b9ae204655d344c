import { Option, type Command } from 'commander';
import { BOT_NAMES, type BotName } from '../core/bots';
import { makeCsv } from '../core/lab/csv';
import {
  notesOnExperiment,
  parseExperiment,
  type Experiment,
  type ExperimentFields,
} from '../core/lab/experiment';
import type { Report } from '../core/lab/report';
import { runExperiment, type PlayBatch } from '../core/lab/runner';
import type { Scenario } from '../core/lab/scenario';
import { playBatch, recordBatch, type RecordedBatch } from '../core/lab/simulate';
import { DIRECTOR_NAMES, LEVELS } from '../core/levels';
import { withSharedFlags } from './flags';
import { readLevelFiles } from './levelFiles';
import { print, progressBar, warn } from './output';
import { recorderFor } from './record';
import { reportTable } from './reportTable';
import { checkDealerFile, run, threadsAllowed, withDealerFile } from './threads';

interface Flags extends Omit<ExperimentFields, 'campaign'> {
  readonly campaign?: boolean;
  readonly record?: string;
  readonly jobs?: string;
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
    .description('compares dealers or bots over many games')
    .option('--games <n>', 'games per setting, or players in a campaign (default: 1000)')
    .option('--moves <n>', 'moves per game (default: 30, or the level’s)')
    .option('--size <n>', 'a square board: both --cols and --rows')
    .option('--board <text>', 'start every game from this board: a layout, under the arcade rules')
    .option('--bot <name>', `${BOT_NAMES.join(', ')} (default: random)`)
    .option(
      '--level <level>',
      `1 to ${LEVELS.length} (all), arcade-1 and up (arcade), or a level file`,
    )
    .option(
      '--goal <goal>',
      'a level of your own: points (300), gems (20red-20blue), jelly, crates or locks',
    )
    .option('--director <name>', `${DIRECTOR_NAMES.join(', ')} (default: honest)`)
    .option(
      '--campaign',
      'play whole careers through a ruleset’s levels, with retries, breaks and purchases',
    )
    .option('--record <dir>', 'also write one replay file per game')
    .option('--jobs <n>', 'the most threads to play on (default: one per core)')
    .addOption(new Option('--csv', 'print a CSV table').conflicts('json'))
    .addHelpText('after', EXAMPLES)
    .action(simulate);
}

/** Roughly the fair moves that can be played while a thread starts. */
const TINY = 10_000;

const BOT_COSTS: Partial<Record<BotName, number>> = { ev: 20, planner: 200 };

function costOf({ moveLimit, bot, dealing, campaign }: Scenario): number {
  // A dealer's code only ever runs on a thread that can be ended.
  if (dealing.dealer === 'own') return Infinity;
  return (
    moveLimit * (BOT_COSTS[bot] ?? 1) * (dealing.dealer === 'lookahead' ? 300 : campaign ? 30 : 1)
  );
}

const isTiny = ({ scenarios, games }: Experiment): boolean =>
  games * scenarios.reduce((sum, each) => sum + costOf(each), 0) <= TINY;

const playOnThread: PlayBatch = (scenario, from, count) =>
  withDealerFile(scenario.dealing, (dealing) =>
    run('playBatch', [{ ...scenario, dealing }, from, count], { lane: 'batch' }),
  );

const recordOnThread = (scenario: Scenario, from: number, count: number): Promise<RecordedBatch> =>
  withDealerFile(scenario.dealing, (dealing) =>
    run('recordBatch', [{ ...scenario, dealing }, from, count], { lane: 'batch' }),
  );

async function simulate(flags: Flags): Promise<void> {
  const { level, read } = await readLevelFiles(flags.level ?? '');
  const fields = { ...flags, level, campaign: flags.campaign ? 'yes' : 'no' };
  const experiment = parseExperiment(fields, read);
  const { scenarios, games } = experiment;
  const jobs = threadsAllowed(flags);
  notesOnExperiment(fields, read).forEach(warn);
  await Promise.all(scenarios.map(({ dealing }) => checkDealerFile(dealing)));
  const recorder = flags.record
    ? await recorderFor(flags.record, experiment, recordOnThread)
    : undefined;
  const progress = progressBar(scenarios.length * games);
  const playHere = isTiny(experiment);

  const play: PlayBatch = async (scenario, from, count) => {
    if (!recorder) return (playHere ? playBatch : playOnThread)(scenario, from, count);
    const batch = await (playHere ? recordBatch : recordOnThread)(scenario, from, count);
    batch.forEach(({ replays }, n) => recorder.write(scenario, from + n, replays));
    return batch.map(({ outcome }) => outcome);
  };
  const reports: Report[] = [];
  await runExperiment(
    experiment,
    (scenario, from, count) => play(scenario, from, count).finally(() => progress.step(count)),
    playHere ? 1 : jobs,
    () => performance.now(),
    ({ report }) => {
      progress.erase();
      reports.push(report);
      if (flags.json) print(JSON.stringify(report));
    },
  ).finished.finally(progress.erase);
  recorder?.finish();
  if (!flags.json) print(flags.csv ? makeCsv(reports) : reportTable(reports));
}
