import type { Command } from 'commander';
import { detect, repeatsSeed, THRESHOLD } from '../core/detector/detector';
import type { Game } from '../core/game';
import { REPLAY_LIMITS } from '../core/replay/limits';
import { readReplay } from '../core/replay/read';
import { forEachFile, REPLAY_FILE } from './files';
import { print, warn } from './output';

interface Flags {
  readonly pool?: boolean;
  readonly json?: boolean;
}

export function addDetect(program: Command): void {
  program
    .command('detect')
    .description('weighs the evidence that each replay’s dealer was rigged')
    .argument(
      '<file...>',
      'a replay, a folder of them, or a text file with a link; - is standard input',
    )
    .option('--pool', 'weigh all the games together, one per seed')
    .option('--json', 'print one JSON object per line')
    .action(detectIn);
}

async function detectIn(files: string[], flags: Flags): Promise<void> {
  const pool: Game[] = [];
  await forEachFile(
    files,
    REPLAY_LIMITS.bytes,
    async (text, file) => {
      const game = await readReplay(text);
      if (game.foreseen)
        warn(
          `${file}: the player could foresee gems, by undo or a retry. That can look like rigging.`,
        );
      if (!flags.pool) report([game], flags, file);
      else if (repeatsSeed(game, pool))
        warn(`${file}: left out, because its seed is already in the pool.`);
      else pool.push(game);
    },
    REPLAY_FILE,
  );
  if (pool.length > 0) report(pool, flags);
}

function report(games: readonly Game[], { json }: Flags, file?: string): void {
  const { rigged, evidence, trail, gems, likeliest } = detect(games);
  const { dealing, softened = false } = likeliest;
  const moves = trail.length;
  if (json) {
    const foreseen = games.some((game) => game.foreseen);
    return print(
      JSON.stringify({
        file,
        games: games.length,
        rigged,
        evidence,
        moves,
        gems,
        foreseen,
        likeliest: rigged ? { ...dealing, softened } : null,
      }),
    );
  }
  const name = softened
    ? 'cruel, or a softened stingy'
    : `${dealing.dealer} ${dealing.bias || ''}`.trim();
  const verdict = rigged
    ? `rigged, likeliest by ${name}`
    : 'no evidence, which does not prove it fair';
  print(
    `${file ?? `${games.length} pooled`}: ${verdict} (evidence ${evidence.toFixed(2)} in ${moves} moves; ${THRESHOLD} is the threshold)`,
  );
}
