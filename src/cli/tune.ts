import type { Command } from 'commander';
import { BOT_NAMES } from '../core/bots';
import { DEALER_NAMES, FAIR } from '../core/dealers';
import {
  InputError,
  oneOf,
  orRefusal,
  parseDealing,
  parseSetup,
  readField,
  wholeNumber,
} from '../core/formats';
import { notesOnDealing } from '../core/formats/notes';
import { DIRECTOR_NAMES, parseLevel, type Level } from '../core/levels';
import { SET_LIMITS } from '../core/levels/file';
import {
  defaultGames,
  MAX_TUNING_GAMES,
  spreadOver,
  tune,
  winShare,
  type PlayGames,
} from '../core/tuning';
import { forEachFile, JSON_FILE } from './files';
import { idsIn, parseAndWarn } from './levelFiles';
import { print, progressBar, refuse, warn } from './output';
import { checkDealerFile, run, threadsAllowed, withDealerFile } from './threads';
import { tuningJson, tuningText, type Request } from './tuneOutput';

type Flags = Partial<
  Record<'bot' | 'win' | 'games' | 'seed' | 'director' | 'dealer' | 'bias' | 'jobs', string>
> & {
  readonly json?: boolean;
};

const EXAMPLES = `
  loaded-gems tune level.json --bot casual --win 60%
  loaded-gems tune arcade-3 11 --bot sure --win 0.9 --json
  loaded-gems tune level.json --dealer stingy`;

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
    .option(
      '--games <n>',
      `(default: ${defaultGames('casual')}, or ${defaultGames('ev')} for ev and planner)`,
    )
    .option('--seed <text>', 'any short text (default: 1)')
    .option('--director <name>', `${DIRECTOR_NAMES.join(', ')} (default: honest)`)
    .option(
      '--dealer <name>',
      `in place of a director: ${DEALER_NAMES.join(', ')}, or your own FILE.js`,
    )
    .option('--bias <n>', 'from -1 (against the player) to 1; alone, it means weighted')
    .option('--jobs <n>', 'the most threads to play on (default: one per core)')
    .option('--json', 'print one JSON object per level')
    .addHelpText('after', EXAMPLES)
    .action(tuneAll);
}

function requestIn(flags: Flags): Request {
  const bot = readField(flags, 'bot', oneOf(BOT_NAMES)) ?? 'casual';
  const director = readField(flags, 'director', oneOf(DIRECTOR_NAMES));
  const hasDealer = flags.dealer || flags.bias;
  if (director && hasDealer)
    throw new InputError('A director sets the dealer and the bias itself.');
  return {
    bot,
    ...(hasDealer ? { dealing: parseDealing(flags) } : { director: director ?? 'honest' }),
    seed: parseSetup({ seed: flags.seed }, '1').seed,
    win: readField(flags, 'win', winShare) ?? 0.6,
    games:
      readField(flags, 'games', wholeNumber({ min: 1, max: MAX_TUNING_GAMES })) ??
      defaultGames(bot),
  };
}

async function tuneAll(sources: string[], flags: Flags): Promise<void> {
  const request = requestIn(flags);
  const { win, games, ...testers } = request;
  notesOnDealing(flags).forEach(warn);
  const { dealing = FAIR } = request;
  await checkDealerFile(dealing);
  let progress = progressBar(games);
  const spread = spreadOver(threadsAllowed(flags), async (playtest, from, count) => {
    const played = await withDealerFile(dealing, (ready) =>
      run('playGames', [{ ...playtest, dealing: ready }, from, count], { lane: 'batch' }),
    );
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
