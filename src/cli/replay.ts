import type { Command } from 'commander';
import { boardRows } from '../core/formats';
import { levelOf, makeGoalText, starsOf } from '../core/levels';
import { REPLAY_LIMITS } from '../core/replay/gameData';
import { readReplay } from '../core/replay/read';
import { goalName, levelName } from '../core/words';
import { forEachFile, JSON_FILE, nameOf } from './files';
import { print, warn } from './output';

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('checks each replay move by move, and prints its result')
    .argument(
      '<file...>',
      'a replay, a folder of them, or a text file with a link; - is standard input',
    )
    .option('--json', 'print one JSON object per line')
    .action(replay);
}

async function replay(files: string[], flags: { readonly json?: boolean }): Promise<void> {
  await forEachFile(
    files,
    REPLAY_LIMITS.bytes,
    async (text, file) => {
      const game = await readReplay(text, (warning) => warn(`${nameOf(file)}: ${warning}`));
      const { setup, position, tally, assisted, rigged } = game;
      const level = levelOf(game);
      const ending = level && { goal: makeGoalText(level.goal), won: starsOf(level, game) > 0 };
      const told = level
        ? ` (${levelName(level)}, for ${goalName(level.goal)}: ${ending?.won ? '' : 'not '}won)`
        : '';
      const { score, longestCascade } = tally;
      const { movesMade: moves } = position;
      const board = boardRows(position.board);
      const { seed } = setup;
      print(
        flags.json
          ? JSON.stringify({
              file,
              seed,
              score,
              moves,
              longestCascade,
              assisted,
              rigged,
              board,
              ...ending,
            })
          : `${file}: ${score} points in ${moves} moves${told}, ending on ${board.join('/')}`,
      );
    },
    JSON_FILE,
  );
}
