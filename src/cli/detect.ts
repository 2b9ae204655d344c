import type { Command } from 'commander';
import { caseOfGame, caseOfLog, nameInLog, onePerSeed, type Case } from '../core/detector/cases';
import { isLog, LOG_LIMITS, parseLog } from '../core/detector/log';
import { LIMITS } from '../core/engine';
import { readField, wholeNumber } from '../core/formats';
import { readReplay } from '../core/replay/read';
import { forEachFile, JSON_FILE } from './files';
import { print, warn } from './output';
import { gameJson, gameText, poolJson, poolText } from './verdicts';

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
  const pool: Case[] = [];

  function take(weighed: Case, file: string, game?: string): void {
    if (flags.pool) pool.push(weighed);
    else
      print(flags.json ? JSON.stringify({ file, game, ...gameJson(weighed) }) : gameText(weighed));
  }

  async function weigh(text: string, file: string): Promise<void> {
    if (isLog(text, file)) {
      for (const game of parseLog(text, colors))
        take(caseOfLog(game, nameInLog(file, game), colors), file, game.name);
      return;
    }
    const game = await readReplay(text);
    if (game.foreseen)
      warn(
        `${file}: the player could foresee gems, by undo or a retry. That can look like rigging.`,
      );
    if (colors && colors !== game.start.colors)
      warn(`${file}: --colors is ignored, because a replay states its own.`);
    take(caseOfGame(game, file, 'replay'), file);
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
