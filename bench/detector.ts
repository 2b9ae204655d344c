import { table } from '../src/cli/output';
import { DEALER_NAMES, dealingOf, FAIR, hasBias } from '../src/core/dealers';
import { detect, THRESHOLD } from '../src/core/detector/detector';
import { range } from '../src/core/engine';
import { DEFAULT_RULES } from '../src/core/game';
import { describeEstimate } from '../src/core/lab/measures';
import { playScenario } from '../src/core/lab/simulate';
import { estimateShare } from '../src/core/statistics';

const MOVES = 30;
const DEALINGS = [
  FAIR,
  ...(['stingy', 'cruel', 'generous'] as const).map((dealer) => dealingOf(dealer)),
  ...DEALER_NAMES.filter(hasBias).flatMap((dealer) =>
    [-1, -0.5, 0.25, 0.5, 1].map((bias) => dealingOf(dealer, bias)),
  ),
];

/** How often the detector flags each dealer, against the random bot. */
const rows = DEALINGS.map((dealing) => {
  const games =
    dealing === FAIR ? 2000 : dealing.dealer !== 'lookahead' ? 500 : dealing.bias < 1 ? 200 : 30;
  const scenario = {
    seed: 'detector',
    rules: DEFAULT_RULES,
    dealing,
    bot: 'random',
    moveLimit: MOVES,
  } as const;
  const caughtAt = range(games)
    .map(
      (index) =>
        detect(playScenario(scenario, index).games).trail.findIndex((each) => each >= THRESHOLD) +
        1,
    )
    .filter((move) => move > 0)
    .sort((a, b) => a - b);
  const flagged = describeEstimate('winRate', estimateShare(caughtAt.length, games));
  return [
    `${dealing.dealer} ${dealing.bias || ''}`,
    String(games),
    flagged,
    String(caughtAt[caughtAt.length >> 1] ?? '–'),
  ];
});

console.log(table([['dealer', 'games', `flagged within ${MOVES} moves`, 'median move'], ...rows]));
