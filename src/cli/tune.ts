import type { Command } from 'commander';
import { availableParallelism } from 'node:os';
import { BOT_NAMES, type BotName } from '../core/bots';
import { range } from '../core/engine';
import {
  cellName,
  inert,
  InputError,
  oneOf,
  orRefusal,
  parseSetup,
  readField,
  wholeNumber,
} from '../core/formats';
import { DIRECTOR_NAMES, levelId, makeGoalText, MAX_LEVEL_MOVES, parseLevel } from '../core/levels';
import type { DirectorName, Level } from '../core/levels';
import { parseLevelFile, SET_LIMITS } from '../core/levels/file';
import { isSlow, rateAt, spreadOver, tune, winShare } from '../core/tuning';
import type { PlayGames, Tuning, WinRate } from '../core/tuning';
import { levelName, plural } from '../core/words';
import { chance, findingsOf, intervalName } from '../core/words/tuning';
import { forEachFile, REPLAY_FILE } from './files';
import { idsIn } from './levelFiles';
import { print, progressBar, refuse } from './output';
import { startThread } from './thread';

type Flags = Partial<Record<'bot' | 'win' | 'games' | 'seed' | 'director' | 'jobs', string>> & {
  readonly json?: boolean;
};

const GAMES = { quick: 1000, slow: 200, max: 100_000 };

const EXAMPLES = `
  loaded-gems tune level.json --bot casual --win 60%
  loaded-gems tune arcade-3 11 --bot sure --win 0.9 --json`;

export function addTune(program: Command): void {
  program
    .command('tune')
    .description('finds the smallest move limit at which a bot wins a share of its games')
    .argument(
      '<level...>',
      'a level file, a set, or a built-in level such as 11 or arcade-3; - is standard input',
    )
    .option('--bot <name>', `${BOT_NAMES.join(', ')} (default: casual)`)
    .option('--win <share>', 'such as 0.6 or 60% (default: 60%)')
    .option('--games <n>', `(default: ${GAMES.quick}, or ${GAMES.slow} for ev and planner)`)
    .option('--seed <text>', 'any short text (default: 1)')
    .option('--director <name>', `${DIRECTOR_NAMES.join(', ')} (default: honest)`)
    .option('--jobs <n>', 'the most threads to play on (default: one per core)')
    .option('--json', 'print one JSON object per level')
    .addHelpText('after', EXAMPLES)
    .action(tuneAll);
}

/** What was asked for, of every level. */
interface Request {
  readonly bot: BotName;
  readonly director: DirectorName;
  readonly seed: string;
  readonly win: number;
  readonly games: number;
}

function requestIn(flags: Flags): Request {
  const bot = readField(flags, 'bot', oneOf(BOT_NAMES)) ?? 'casual';
  return {
    bot,
    director: readField(flags, 'director', oneOf(DIRECTOR_NAMES)) ?? 'honest',
    seed: parseSetup({ seed: flags.seed }, '1').seed,
    win: readField(flags, 'win', winShare) ?? 0.6,
    games:
      readField(flags, 'games', wholeNumber({ min: 1, max: GAMES.max })) ??
      (isSlow(bot) ? GAMES.slow : GAMES.quick),
  };
}

async function tuneAll(sources: string[], flags: Flags): Promise<void> {
  const request = requestIn(flags);
  const { win, games, ...testers } = request;
  const jobs = readField(flags, 'jobs', wholeNumber({ min: 1, max: 1024 })) ?? Infinity;
  let progress = progressBar(games);
  const spread = spreadOver(
    range(Math.min(jobs, games, availableParallelism())).map((): PlayGames => {
      const thread = startThread();
      return async (...order) => {
        const played = await thread(undefined, 'playGames', ...order);
        played.forEach(() => progress.step());
        return played;
      };
    }),
  );
  const play: PlayGames = (playtest, from, count) => {
    if (from === 0) progress = progressBar(games);
    return spread(playtest, from, count);
  };

  async function tuneEach(levels: readonly Level[], file?: string): Promise<void> {
    for (const level of levels) {
      const streak = Math.max(0, level.number - 1);
      const tuning = await tune({ level, streak, ...testers }, win, games, play);
      progress.erase();
      print(
        flags.json
          ? JSON.stringify({ file, ...dataOf(level, request, tuning) })
          : textOf(level, request, tuning),
      );
    }
  }

  for (const source of sources) {
    const ids = idsIn(source) ?? [];
    const levels = orRefusal(() => ids.flatMap((level) => parseLevel({ level }) ?? []));
    if (levels instanceof InputError) refuse(levels.message);
    else if (levels.length > 0) await tuneEach(levels);
    else
      await forEachFile(
        [source],
        SET_LIMITS.bytes,
        (text, file) => tuneEach(parseLevelFile(text), file),
        REPLAY_FILE,
      );
  }
}

function dataOf(level: Level, request: Request, { found, curve, holdups }: Tuning): object {
  const { mean, low, high } = found ?? curve[curve.length - 1];
  return {
    level: levelId(level),
    name: level.name,
    ...request,
    moves: found?.limit ?? null,
    winRate: { mean, low, high },
    targets: holdups.targets.map(({ target, ...delay }) => ({
      target: makeGoalText([target]),
      ...delay,
    })),
    cells: holdups.cells.map(({ cell, ...delay }) => ({
      cell: cellName(level.rules, cell),
      ...delay,
    })),
    stuck: holdups.stuck,
    findings: findingsOf(level, request.bot, holdups),
    curve: curve.map(({ limit, ...rate }) => ({ moves: limit, ...rate })),
  };
}

function textOf(
  level: Level,
  { bot, director, win }: Request,
  { found, curve, holdups }: Tuning,
): string {
  const wins = (rate: WinRate): string =>
    `In ${plural(rate.limit, 'move')}, ${bot} wins ${chance(rate.mean)} (${intervalName(rate)}) of ${plural(rate.games, 'game')}`;
  const answer = found ?? curve[curve.length - 1];
  const asked = `${Number((100 * win).toFixed(4))}%${director === 'honest' ? '' : ` under ${director}`}`;
  const beside = [found && rateAt(curve, found.limit - 1), rateAt(curve, level.moveLimit)];
  const shown =
    holdups.won === 0 ? [] : [...new Set([answer, ...beside])].filter((rate) => rate !== undefined);
  return [
    `${inert(levelName(level))}: ${found ? `${plural(found.limit, 'move')} to win` : `no limit up to ${MAX_LEVEL_MOVES} wins`} ${asked}`,
    ...shown.map(
      (rate) => `${wins(rate)}${rate.limit === level.moveLimit ? '. That is its limit now.' : '.'}`,
    ),
    ...findingsOf(level, bot, holdups),
  ].join('\n  ');
}
