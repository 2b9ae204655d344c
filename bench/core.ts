import { table } from '../src/cli/output';
import { BOT_NAMES } from '../src/core/bots';
import { DEALER_NAMES, dealingOf, FAIR, hasBias, type Dealing } from '../src/core/dealers';
import {
  below,
  boardAfter,
  holesOf,
  legalSwaps,
  moveContext,
  pick,
  playSwap,
  randomStream,
  startingBoard,
} from '../src/core/engine';
import type { Dealer } from '../src/core/engine';
import {
  advance,
  advise,
  DEFAULT_RULES,
  newGame,
  resolveMove,
  withRuleset,
} from '../src/core/game';
import type { Rules } from '../src/core/game';
import { playScenario } from '../src/core/lab/simulate';
import { rulesetOf } from '../src/core/rulesets';
import { fairCascade } from '../src/core/search';

const ARCADE_RULES = withRuleset(DEFAULT_RULES, 'arcade');

const random = randomStream('bench', 'dealer');

/** Calls per second, after a warm-up. */
function rate(work: () => void): number {
  const measure = (milliseconds: number): number => {
    const start = performance.now();
    let calls = 0;
    for (; performance.now() - start < milliseconds; calls += 50)
      for (let n = 0; n < 50; n++) work();
    return (1000 * calls) / (performance.now() - start);
  };
  measure(400);
  return measure(1500);
}

function readableMoves(): () => void {
  const plain: Dealer = (board) => ({
    gems: holesOf(board).map(() => below(board.colors, random)),
    reasons: { kind: 'recorded' },
  });
  const fairTable = moveContext('cascade', plain, random);
  let board = startingBoard(DEFAULT_RULES, random);
  return () => (board = boardAfter(playSwap(board, pick(legalSwaps(board), random), fairTable)));
}

function packedMoves(): () => void {
  const pack = rulesetOf(DEFAULT_RULES).searchBoard;
  let board = pack(startingBoard(DEFAULT_RULES, random));
  return () => {
    const swaps = board.swaps();
    if (swaps.length === 0) board = pack(startingBoard(DEFAULT_RULES, random));
    else board.swap(pick(swaps, random));
    fairCascade(board, 'cascade', random);
  };
}

/** The median and the 99th percentile of a move's thinking, in milliseconds. */
function thinking(
  rules: Rules,
  dealing: Dealing,
  bot: (typeof BOT_NAMES)[number],
  of: 'dealer' | 'bot',
): string[] {
  const times: number[] = [];
  const deadline = performance.now() + 6_000;
  let game = newGame({ seed: 'bench', rules });
  while (times.length < 1000 && performance.now() < deadline) {
    const start = performance.now();
    const { pair } = advise(game.position, bot);
    const advised = performance.now();
    const move = resolveMove(game.position, { kind: 'swap', pair }, dealing);
    times.push(of === 'bot' ? advised - start : performance.now() - advised);
    game = advance(game, move);
  }
  times.sort((a, b) => a - b);
  const at = (share: number): string => times[Math.floor(share * times.length)].toFixed(3);
  return [at(0.5), at(0.99), String(times.length)];
}

let index = 0;
const scenario = {
  seed: 'bench',
  rules: DEFAULT_RULES,
  dealing: FAIR,
  bot: 'random',
  moveLimit: 30,
} as const;
const arcadeScenario = { ...scenario, rules: ARCADE_RULES };
const rates = Object.entries({
  'simulate’s loop': 30 * rate(() => playScenario(scenario, index++)),
  'readable rules': rate(readableMoves()),
  'packed board': rate(packedMoves()),
  'simulate’s loop, arcade': 30 * rate(() => playScenario(arcadeScenario, index++)),
});
const [, [, readable]] = rates;
console.log(
  table([
    ['8 × 8, 6 colors', 'full moves/s', '× readable'],
    ...rates.map(([name, moves]) => [name, moves.toFixed(0), (moves / readable).toFixed(1)]),
  ]),
);

const dealings = DEALER_NAMES.flatMap((name) =>
  (hasBias(name) ? [-1, 1] : [0]).map((bias) => dealingOf(name, bias)),
);
for (const rules of [DEFAULT_RULES, ARCADE_RULES])
  console.log(
    `\n${table([
      [`one whole move, ${rules.ruleset ?? 'classic'}`, 'median ms', '99th percentile ms', 'moves'],
      ...dealings.map((each) => [
        `${each.dealer} ${each.bias || ''}`,
        ...thinking(rules, each, 'random', 'dealer'),
      ]),
      ...BOT_NAMES.map((bot) => [`bot ${bot}`, ...thinking(rules, FAIR, bot, 'bot')]),
    ])}`,
  );
