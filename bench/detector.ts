import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { table } from '../src/cli/output';
import { parseLog } from '../src/core/detector/log';
import { THRESHOLD } from '../src/core/detector/evidence';
import { judgePool } from '../src/core/detector/pool';
import { judgeGame, judgeRefills, type DetailedVerdict } from '../src/core/detector/verdict';
import { range } from '../src/core/engine';
import { DEFAULT_RULES } from '../src/core/game';
import { describeEstimate } from '../src/core/lab/measures';
import { estimateShare } from '../src/core/statistics';
import { bestOfFour, gameUnder, moreGreen, refillsUnder } from '../src/testing/loadedGames';
import type { Stint } from '../src/testing/loadedGames';

// How often the detector flags each dealer, against the random bot. Logs may follow as arguments.

const MOVES = 30;
const POOLED = 20;
const rows = [['dealer', 'games', 'flagged', 'median move']];

function addRow(name: string, games: number, caughtAt: readonly (number | undefined)[]): void {
  const flagged = describeEstimate('winRate', estimateShare(caughtAt.length, games));
  const median = caughtAt.toSorted((a = 0, b = 0) => a - b)[caughtAt.length >> 1];
  rows.push([name, String(games), `${caughtAt.length}: ${flagged}`, String(median ?? '–')]);
  console.error(name);
}

function measure(
  name: string,
  games: number,
  judge: (seed: string, index: number) => DetailedVerdict,
  counts = (verdict: DetailedVerdict): boolean => verdict.rigged,
): void {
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
  const pools = range(100).map((pool) =>
    judgePool(range(POOLED).map((index) => judge(`pool-${pool}-${index}`))),
  );
  const flagged = pools.filter(({ rigged }) => rigged).map(() => undefined);
  addRow(`${name}, pools of ${POOLED}`, pools.length, flagged);
}

measurePools('fair', under([MOVES]));
measurePools('one color 1.35 times', (seed) => judgeRefills(refillsUnder(seed, moreGreen)));

for (const file of process.argv.slice(2)) {
  const games = parseLog(readFileSync(file, 'utf8'));
  measure(basename(file), games.length, (_seed, index) => judgeRefills(games[index].refills));
}

console.log(table(rows));
