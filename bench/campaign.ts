import type { BotName } from '../src/core/bots';
import { CAMPAIGNS, makeGoalText, MAX_LEVEL_MOVES, type Level } from '../src/core/levels';
import { playGames, winRateAt } from '../src/core/tuning';
import { percent } from '../src/core/words';

// The arcade campaign's table. Arguments pick levels: `npm run bench:campaign -- 9 19`.

const GAMES = { casual: 1000, sure: 500, planner: 60 };

/** Not the seed that the limits were tuned on. */
const SEED = 'table';

function measure(level: Level, bot: keyof typeof GAMES & BotName): { won: number; moves: number } {
  const played = playGames({ level, bot, seed: SEED }, 0, GAMES[bot]);
  const moves = played.reduce((sum, { wonAt }) => sum + Math.min(wonAt, MAX_LEVEL_MOVES), 0);
  return { won: winRateAt(played, level.moveLimit).mean, moves: moves / played.length };
}

const row = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

const asked = process.argv.slice(2).map(Number);
const levels = CAMPAIGNS.arcade.filter(({ number }) => !asked.length || asked.includes(number));
const total = { sure: 0, planner: 0 };
row('Level', 'Goal', 'Limit', '`casual` wins', '`planner` wins', '`sure` moves', '`planner` moves');
row('---', '---', '--:', '--:', '--:', '--:', '--:');
for (const level of levels) {
  const [casual, sure, planner] = (['casual', 'sure', 'planner'] as const).map((bot) =>
    measure(level, bot),
  );
  total.sure += sure.moves;
  total.planner += planner.moves;
  row(
    `${level.number} ${level.name}${level.wall ? ' (wall)' : ''}`,
    `\`${makeGoalText(level.goal)}\``,
    level.moveLimit,
    ...[casual, planner].map(({ won }) => percent(won)),
    ...[sure, planner].map(({ moves }) => moves.toFixed(1)),
  );
}
console.log(`\nplanner needs ${percent(1 - total.planner / total.sure)} fewer moves than sure.`);
