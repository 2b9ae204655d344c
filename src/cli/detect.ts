import type { Command } from 'commander';
import { isLog, LOG_LIMITS, parseLog } from '../core/detector/log';
import { judgePool } from '../core/detector/pool';
import type { BestFit } from '../core/detector/verdict';
import {
  weighGame,
  weighLog,
  nameInLog,
  onePerSeed,
  type WeighedGame,
} from '../core/detector/weighedGame';
import { LIMITS } from '../core/engine';
import { escapeControls, readField, wholeNumber } from '../core/formats';
import { readReplay } from '../core/replay/read';
import { plural } from '../core/words';
import { oddsName, THRESHOLD_NAME } from '../core/words/evidence';
import { describePool, describeVerdict, unitOf, verdictName } from '../core/words/verdicts';
import { forEachFile, JSON_FILE } from './files';
import { print, warn } from './output';

interface Flags {
  readonly pool?: boolean;
  readonly colors?: string;
  readonly json?: boolean;
}

export function addDetect(program: Command): void {
  program
    .command('detect')
    .description('weighs the evidence that each game’s dealer was uneven')
    .argument(
      '<file...>',
      'a replay, a folder of them, a text file with a link, or a CSV log of any game’s refills; - is standard input',
    )
    .option('--pool', 'weigh all the games together, one per seed')
    .option('--colors <n>', 'how many colors a log’s fair dealer has (default: those seen)')
    .option('--json', 'print one JSON object per line')
    .action(detectIn);
}

async function detectIn(files: string[], flags: Flags): Promise<void> {
  const colors = readField({ colors: flags.colors }, 'colors', wholeNumber(LIMITS.colors));
  const pool: WeighedGame[] = [];

  function take(weighed: WeighedGame, file: string, game?: string): void {
    if (flags.pool) pool.push(weighed);
    else
      print(flags.json ? JSON.stringify({ file, game, ...gameJson(weighed) }) : gameText(weighed));
  }

  async function weigh(text: string, file: string): Promise<void> {
    if (isLog(text, file)) {
      for (const game of parseLog(text, colors))
        take(weighLog(game, nameInLog(file, game), colors), file, game.name);
      return;
    }
    const game = await readReplay(text);
    if (game.foreseen)
      warn(
        `${file}: the player could foresee gems, by undo or a retry. That can look like rigging.`,
      );
    if (colors && colors !== game.start.colors)
      warn(`${file}: --colors is ignored, because a replay states its own.`);
    take(weighGame(game, file, 'replay'), file);
  }

  await forEachFile(files, LOG_LIMITS.bytes, weigh, JSON_FILE);
  if (pool.length === 0) return;
  const { kept, leftOut } = onePerSeed(pool);
  for (const { name, source } of leftOut)
    warn(
      `${name}: left out, because its ${source === 'log' ? 'opening' : 'seed'} is already in the pool.`,
    );
  print(flags.json ? JSON.stringify(poolJson(kept)) : poolText(kept));
}

const bestFitJson = (bestFit?: BestFit | null): object => ({
  likeliest: bestFit?.likeliest ?? null,
  named: bestFit?.named ?? false,
  leaning: bestFit?.leaning ?? null,
  side: bestFit?.side ?? null,
});

function gameJson({ verdict, foreseen }: WeighedGame): object {
  const { rigged, evidence, moves, gems, stretches } = verdict;
  const bestFit = bestFitJson(stretches.at(0));
  return { games: 1, rigged, evidence, moves, gems, foreseen, ...bestFit, stretches };
}

/** A pool of one is that game. */
function poolJson(cases: readonly WeighedGame[]): object {
  const each = cases.map((one) => ({ name: one.name, ...gameJson(one) }));
  if (cases.length === 1) return { ...gameJson(cases[0]), each };
  const { games, rigged, evidence, moves, gems, bestFit } = judgePool(
    cases.map(({ verdict }) => verdict),
  );
  const foreseen = cases.some((one) => one.foreseen);
  const rest = { ...bestFitJson(bestFit), stretches: [], each };
  return { games, rigged, evidence, moves, gems, foreseen, ...rest };
}

const figures = (evidence: number, amount: string): string =>
  `(evidence ${oddsName(evidence)} in ${amount}; ${THRESHOLD_NAME} is the threshold)`;

function headline(weighed: WeighedGame): string {
  const { name, source, verdict } = weighed;
  const amount = plural(verdict.moves, unitOf(source));
  return `${escapeControls(name)}: ${verdictName(verdict.rigged, [weighed])} ${figures(verdict.evidence, amount)}`;
}

const gameText = (weighed: WeighedGame): string =>
  [headline(weighed), ...describeVerdict(weighed.verdict, weighed.source)].join('\n  ');

function poolText(cases: readonly WeighedGame[]): string {
  if (cases.length === 1) return gameText(cases[0]);
  const pool = judgePool(cases.map(({ verdict }) => verdict));
  const lead = `${pool.games} pooled: ${verdictName(pool.rigged, cases)} ${figures(pool.evidence, plural(pool.gems, 'gem'))}`;
  return [...cases.map(headline), [lead, ...describePool(pool, cases)].join('\n  ')].join('\n');
}
