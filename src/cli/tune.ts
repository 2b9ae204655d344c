import type { Command } from 'commander';
import { BOT_NAMES } from '../core/bots';
import { InputError, oneOf, orRefusal, parseSetup, readField, wholeNumber } from '../core/formats';
import { DIRECTOR_NAMES, parseLevel, type Level } from '../core/levels';
import { SET_LIMITS } from '../core/levels/file';
import { isSlow, spreadOver, tune, winShare, type PlayGames } from '../core/tuning';
import { forEachFile, JSON_FILE } from './files';
import { idsIn, parseAndWarn } from './levelFiles';
import { print, progressBar, refuse } from './output';
import { run, threadsAllowed } from './threads';
import { tuningJson, tuningText, type Request } from './tunings';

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
  let progress = progressBar(games);
  const spread = spreadOver(threadsAllowed(flags), async (...order) => {
    const played = await run('playGames', order, { lane: 'batch' });
    progress.step(played.length);
    return played;
  });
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
          ? JSON.stringify({ file, ...tuningJson(level, request, tuning) })
          : tuningText(level, request, tuning),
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
        (text, file) => tuneEach(parseAndWarn(text, file), file),
        JSON_FILE,
      );
  }
}
