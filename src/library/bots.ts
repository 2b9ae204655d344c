import { BOT_NAMES } from '../core/bots';
import { DEALER_NAMES, dealingOf, hasBias, ownDealing, type Dealing } from '../core/dealers';
import { ownDealer } from '../core/dealers/own';
import { areNeighbors } from '../core/engine';
import { InputError, makeBoardText } from '../core/formats';
import { advise, type Game as AppGame } from '../core/game';
import type { OwnBot } from '../core/game/playOut';
import { EXPERIMENT_LIMITS } from '../core/lab/experiment';
import { estimateIn, resultOf } from '../core/lab/report';
import type { Scenario } from '../core/lab/scenario';
import { playScenario } from '../core/lab/simulate';
import { Summary } from '../core/lab/summary';
import { MAX_LEVEL_MOVES, parseLevel, wantsOf, type Level as AppLevel } from '../core/levels';
import { rulesetOf } from '../core/rulesets';
import { curveOf, defaultGames, limitFor, MAX_TUNING_GAMES, playGames } from '../core/tuning';
import { checkGame, setupFrom } from './games.js';
import { levelFrom, readLevel } from './levels.js';
import { biasOf, named, refuse, seedOf, warnOfIgnored, whole } from './options.js';
import { appLevelOf, recordOf } from './progress.js';
import type { Bot, Estimate, Game, LevelSource, RunOptions, SimulateOptions } from './types.js';
import type { Simulation, Swap, TuneOptions, Tuning } from './types.js';

/** A bot's swap, for points or for a level's goal. It neither sees nor changes what will be dealt. */
export function chooseSwap(game: Game, bot: Bot = 'sure'): Swap {
  checkGame(game);
  const { seed, scoring, board, movesMade, stuck, level } = game;
  if (stuck) throw new InputError('The game is stuck, so there is no swap to choose.');
  const wants = level && wantsOf(appLevelOf(level).goal, recordOf(game).tally);
  return advise({ seed, scoring, board, movesMade }, named('bot', bot, BOT_NAMES), wants).pair;
}

function dealingFrom(dealer: RunOptions['dealer'], asked?: number): Dealing {
  const bias = biasOf(asked);
  if (typeof dealer === 'function')
    return ownDealing('own', bias, (terms) => ownDealer(dealer, terms));
  const name = named('dealer', dealer ?? (bias ? 'weighted' : 'fair'), DEALER_NAMES);
  if (bias && !hasBias(name)) warnOfIgnored({ bias });
  return dealingOf(name, bias);
}

/** A caller's own bot is given the game under a seed that deals no real gem, so it cannot foresee one. */
function botFrom(
  bot: NonNullable<RunOptions['bot']>,
  level?: AppLevel,
): Pick<Scenario, 'bot' | 'ownBot'> {
  if (typeof bot !== 'function') return { bot: named('bot', bot, BOT_NAMES) };
  const shown = level && { level: levelFrom(level) };
  let asked = 0;
  const ownBot: OwnBot = ({ start, position, tally, turns }: AppGame) => {
    const { board, scoring, movesMade } = position;
    const history = turns.flatMap(({ action, dealt, reshuffle }) =>
      action.kind === 'swap'
        ? {
            swap: action.pair,
            dealt,
            ...(reshuffle && { reshuffle: { board: reshuffle.board, sources: reshuffle.sources } }),
          }
        : [],
    );
    // A real game's seed ends in its number.
    const seed = `${++asked}-hidden`;
    const swap = bot({
      version: 1,
      board,
      score: tally.score,
      movesMade,
      stuck: false,
      seed,
      scoring,
      start,
      history,
      ...shown,
    });
    const isLegal =
      Array.isArray(swap) &&
      swap.length === 2 &&
      swap.every((cell) => cell in board.gems) &&
      areNeighbors(board, swap) &&
      rulesetOf(board).isLegal(board, swap);
    return isLegal
      ? [swap[0], swap[1]]
      : refuse('The bot’s answer', 'a legal swap', JSON.stringify(swap));
  };
  return { bot: 'random', ownBot };
}

/** As on the command line, other settings change a level, and with a goal they make one. */
function levelIn({ level, goal, moves, board, ...options }: SimulateOptions): AppLevel | undefined {
  if (level === undefined && goal === undefined) return undefined;
  const { cols, rows, colors, scoring, ruleset } = { ...options, ...board };
  const settings = {
    goal,
    moves,
    cols,
    rows,
    colors,
    scoring,
    ruleset,
    board: board && makeBoardText(board),
  };
  const fields = Object.entries(settings).map(([name, value]) => [name, value?.toString()]);
  return parseLevel(Object.fromEntries(fields), level === undefined ? undefined : readLevel(level));
}

/** A bot plays many games, on this thread. The numbers are those of `loaded-gems simulate`. */
export function simulate(options: SimulateOptions = {}): Simulation {
  const { seed = 1, games = 1000, moves = 30, bot = 'random', dealer, bias, ...rest } = options;
  const level = levelIn(options);
  const scenario: Scenario = {
    ...setupFrom({ ...rest, seed, ...{ level: undefined, goal: undefined } }),
    ...botFrom(bot, level),
    dealing: dealingFrom(dealer, bias),
    moveLimit: whole('moves', moves, { min: 1, max: EXPERIMENT_LIMITS.moves }),
    level,
  };
  whole('games', games, { min: 1, max: EXPERIMENT_LIMITS.games });
  const summary = new Summary();
  for (let index = 0; index < games; index++) summary.add(playScenario(scenario, index).outcome);
  const result = resultOf(scenario, summary);
  const measure = (name: string): Estimate => estimateIn(result, name);
  return {
    games,
    ...(level && { winRate: measure('winRate') }),
    score: measure('score'),
    linksPerMove: measure('linksPerMove'),
    gemsPerMove: measure('gemsPerMove'),
    comboRate: measure('comboRate'),
    legalMoves: measure('legalMoves'),
  };
}

/** Finds the smallest move limit at which a bot wins a share of its games, as `loaded-gems tune` does. */
export function tune(source: LevelSource, options: TuneOptions = {}): Tuning {
  const { seed = 1, win = 0.6, bot = 'casual', games, dealer, bias, ...rest } = options;
  warnOfIgnored(rest);
  if (!(win > 0 && win <= 1)) refuse('win', 'a share above 0 and up to 1', win);
  // One game serves every limit, so the bot must not see the level's own.
  const level = { ...readLevel(source), moveLimit: MAX_LEVEL_MOVES };
  const playtest = {
    level,
    ...botFrom(bot, level),
    seed: seedOf(seed),
    dealing: dealingFrom(dealer, bias),
  };
  const count = whole('games', games ?? defaultGames(playtest.bot), {
    min: 1,
    max: MAX_TUNING_GAMES,
  });
  const curve = curveOf(playGames(playtest, 0, count));
  const found = limitFor(curve, win);
  const { mean, low, high } = found ?? curve[curve.length - 1];
  return {
    moves: found?.limit ?? null,
    winRate: { mean, low, high },
    curve: curve.map(({ limit, mean, low, high }) => ({ moves: limit, mean, low, high })),
  };
}
