import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { table } from '../src/cli/output';
import { parseLog } from '../src/core/detector/log';
import { THRESHOLD } from '../src/core/detector/evidence';
import { judgePool } from '../src/core/detector/pool';
import { judgeMoves, type LoggedMove } from '../src/core/detector/moveLog';
import { judgeRefills, type Refill } from '../src/core/detector/refillLog';
import { weighLoggedGame } from '../src/core/detector/weighedGame';
import { judgeGame, type DetailedVerdict } from '../src/core/detector/verdict';
import { randomStream, range, scan } from '../src/core/engine';
import { DEFAULT_RULES, type Game } from '../src/core/game';
import { describeEstimate } from '../src/core/lab/measures';
import { estimateShare } from '../src/core/statistics';
import { bestOfFour, gameUnder, moreGreen, refillsUnder } from '../src/testing/loadedGames';
import { lastRefillsOf, misread, movesOf, refillsOf } from '../src/testing/loadedGames';
import type { Stint } from '../src/testing/loadedGames';

// How often the detector flags each dealer, against the random bot. Logs may follow as arguments,
// and `--only PATTERN` picks rows by their names.

const { values, positionals: files } = parseArgs({
  options: { only: { type: 'string', default: '' } },
  allowPositionals: true,
});
const wanted = new RegExp(values.only);

const MOVES = 30;
const POOLED = 20;
const rows = [['dealer', 'games', 'flagged', 'median move']];

function addRow(name: string, games: number, caughtAt: readonly (number | undefined)[]): void {
  const flagged = describeEstimate('winRate', estimateShare(caughtAt.length, games));
  const median = caughtAt.toSorted((a = 0, b = 0) => a - b)[caughtAt.length >> 1];
  rows.push([name, String(games), `${caughtAt.length}: ${flagged}`, String(median ?? '–')]);
  console.error(rows.at(-1)?.join('  '));
}

function measure(
  name: string,
  games: number,
  judge: (seed: string, index: number) => DetailedVerdict,
  counts = (verdict: DetailedVerdict): boolean => verdict.rigged,
): void {
  if (!wanted.test(name)) return;
  const caughtAt = range(games).flatMap((index) => {
    const verdict = judge(`detector-${index + 1}`, index);
    return counts(verdict) ? verdict.byMove.findIndex((log) => log >= THRESHOLD) + 1 : [];
  });
  addRow(name, games, caughtAt);
}

const under =
  (...stints: Stint[]) =>
  (seed: string): DetailedVerdict =>
    judgeGame(gameUnder(seed, stints));

/** Flagged, as against the player, with both ends of the stretch within three moves of the truth. */
const placedIn =
  (from: number, to: number) =>
  ({ stretches: [found] }: DetailedVerdict): boolean =>
    found?.side === 'against' && Math.abs(found.from - from) <= 3 && Math.abs(found.to - to) <= 3;

measure('fair, classic', 2000, under([MOVES]));
measure('fair, arcade', 2000, (seed) =>
  judgeGame(gameUnder(seed, [[MOVES]], { ...DEFAULT_RULES, ruleset: 'arcade' })),
);
for (const dealer of ['stingy', 'cruel', 'generous'] as const)
  measure(dealer, 500, under([MOVES, dealer]));
for (const dealer of ['dice', 'weighted', 'lookahead'] as const) {
  for (const bias of [-1, -0.5, 0.25, 0.5])
    measure(`${dealer} ${bias}`, dealer === 'lookahead' ? 100 : 500, under([MOVES, dealer, bias]));
}
measure('20 fair, then 20 stingy, placed', 500, under([20], [20, 'stingy']), placedIn(21, 40));
measure('20 stingy, then 20 fair, placed', 500, under([20, 'stingy'], [20]), placedIn(1, 20));
measure('best of four refills', 500, (seed) => judgeRefills(refillsUnder(seed, bestOfFour)));

function measurePools(name: string, judge: (seed: string) => DetailedVerdict): void {
  if (!wanted.test(`${name}, pools`)) return;
  const pools = range(100).map((pool) =>
    judgePool(range(POOLED).map((index) => judge(`pool-${pool}-${index}`))),
  );
  const flagged = pools.filter(({ rigged }) => rigged).map(() => undefined);
  addRow(`${name}, pools of ${POOLED}`, pools.length, flagged);
}

measurePools('fair', under([MOVES]));
measurePools('one color 1.35 times', (seed) => judgeRefills(refillsUnder(seed, moreGreen)));

/** Ways to leave rows out of a log of refills. */
const REFILL_LOGS: Record<string, (game: Game) => Refill[]> = {
  'last refills': lastRefillsOf,
  'refills that made a run': (game) => refillsOf(game).flatMap((move) => move.slice(0, -1)),
  'half of the runs left out': (game) =>
    refillsOf(game).flatMap((move, i) => (i % 2 ? move : move.slice(-1))),
  'the first ten runs left out': (game) => {
    let left = 10;
    return refillsOf(game)
      .flat()
      .filter(
        ({ before, after }) => scan(after).runs.length === scan(before).runs.length || left-- <= 0,
      );
  },
};

/** Ways in which a log of moves can be read. */
const MOVE_LOGS: Record<string, (game: Game) => LoggedMove[]> = {
  'moves read rightly': movesOf,
  'moves with cascades unseen': (game) =>
    movesOf(game).map((move, i) =>
      game.turns[i]?.dealt.length > 1 ? { board: move.board } : move,
    ),
  'moves with a tenth missing': (game) => {
    const random = randomStream(game.setup.seed, 'bot', 1);
    return movesOf(game).filter(() => random() >= 0.1);
  },
  'moves with 1% of cells misread': (game) =>
    misread(movesOf(game), 0.01, randomStream(game.setup.seed, 'bot', 2)),
};

function measureLog(log: string, games: number, stint: Stint): void {
  const [moves, dealer = 'fair', bias = ''] = stint;
  measure(`${log}: ${moves} ${dealer} ${bias}`, games, (seed) => {
    const game = gameUnder(seed, [stint]);
    return log in MOVE_LOGS
      ? judgeMoves(MOVE_LOGS[log](game))
      : judgeRefills(REFILL_LOGS[log](game));
  });
}

for (const log of Object.keys({ ...REFILL_LOGS, ...MOVE_LOGS })) {
  measureLog(log, 100, [60]);
  measureLog(log, 10, [1000]);
  measureLog(log, 50, [60, 'stingy']);
}
for (const moves of [60, 150]) measureLog('moves read rightly', 50, [moves, 'weighted', 0.5]);

for (const file of files) {
  const { games } = parseLog(readFileSync(file, 'utf8'));
  measure(basename(file), games.length, (_seed, i) => weighLoggedGame(games[i], file).verdict);
}

console.log(table(rows));
