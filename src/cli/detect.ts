import type { Command } from 'commander';
import { isLog, LOG_LIMITS, parseLog } from '../core/detector/log';
import { judgePool } from '../core/detector/pool';
import { THRESHOLD } from '../core/detector/evidence';
import { areTooFew, type BestFit } from '../core/detector/verdict';
import { onePerSeed, refuseMedia, weighGame, weighLoggedGame } from '../core/detector/weighedGame';
import type { WeighedGame } from '../core/detector/weighedGame';
import { LIMITS } from '../core/engine';
import { escapeControls, readField, wholeNumber } from '../core/formats';
import { readReplay } from '../core/replay/read';
import { plural } from '../core/words';
import { oddsName } from '../core/words/evidence';
import { describePool, describeVerdict, unitOf, verdictName } from '../core/words/verdicts';
import { forEachFile, JSON_FILE, nameOf } from './files';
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
      'a replay, a folder of them, a text file with a link, or a CSV log of any game’s refills or moves; - is standard input',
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
    refuseMedia(text, file);
    if (isLog(text, file)) {
      const { games, warnings } = parseLog(text, colors);
      for (const warning of warnings) warn(`${nameOf(file)}: ${warning}`);
      for (const game of games) take(weighLoggedGame(game, file, colors), file, game.name);
      return;
    }
    const game = await readReplay(text, (warning) => warn(`${nameOf(file)}: ${warning}`));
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

/** How much of some games could be used, and the verdict on them in words. */
function reasonJson(games: readonly WeighedGame[], rigged: boolean, reason: string[]): object {
  const verdicts = games.map(({ verdict }) => verdict);
  return {
    used: verdicts.reduce((sum, { log, moves }) => sum + (log?.used ?? moves), 0),
    incomplete: verdicts.some(({ log }) => log?.incomplete),
    tooFew: !rigged && areTooFew(verdicts),
    reason: reason.join(' '),
  };
}

function gameJson(game: WeighedGame): object {
  const { rigged, evidence, moves, gems, stretches } = game.verdict;
  const why = { ...bestFitJson(stretches.at(0)), stretches };
  const reason = reasonJson([game], rigged, describeVerdict(game));
  return { games: 1, rigged, evidence, moves, gems, foreseen: game.foreseen, ...why, ...reason };
}

/** A pool of one is that game. */
function poolJson(games: readonly WeighedGame[]): object {
  const each = games.map((one) => ({ name: one.name, ...gameJson(one) }));
  if (games.length === 1) return { ...gameJson(games[0]), each };
  const pool = judgePool(games.map(({ verdict }) => verdict));
  const { rigged, evidence, moves, gems, bestFit } = pool;
  const foreseen = games.some((one) => one.foreseen);
  const reason = reasonJson(games, rigged, describePool(pool, games));
  const rest = { ...bestFitJson(bestFit), stretches: [], ...reason, each };
  return { games: pool.games, rigged, evidence, moves, gems, foreseen, ...rest };
}

const figures = (evidence: number, amount: string): string =>
  `(evidence ${oddsName(evidence)} in ${amount}; ${oddsName(THRESHOLD)} is the threshold)`;

function headline(weighed: WeighedGame): string {
  const { name, verdict } = weighed;
  const amount = plural(verdict.moves, unitOf(weighed));
  return `${escapeControls(name)}: ${verdictName(verdict.rigged, [weighed])} ${figures(verdict.evidence, amount)}`;
}

const gameText = (weighed: WeighedGame): string =>
  [headline(weighed), ...describeVerdict(weighed)].join('\n  ');

function poolText(games: readonly WeighedGame[]): string {
  if (games.length === 1) return gameText(games[0]);
  const pool = judgePool(games.map(({ verdict }) => verdict));
  const lead = `${pool.games} pooled: ${verdictName(pool.rigged, games)} ${figures(pool.evidence, plural(pool.gems, 'gem'))}`;
  return [...games.map(headline), [lead, ...describePool(pool, games)].join('\n  ')].join('\n');
}
