import { BOT_NAMES } from '../core/bots';
import { dealingOf, ownDealing, type Dealing } from '../core/dealers';
import { ownDealer } from '../core/dealers/own';
import { InputError } from '../core/formats';
import { advise } from '../core/game';
import { EXPERIMENT_LIMITS } from '../core/lab/experiment';
import { estimateIn, findingOf } from '../core/lab/report';
import { playScenario } from '../core/lab/simulate';
import { Summary } from '../core/lab/summary';
import { playedIn } from './games.js';
import { biasOf, named, setupFrom, whole } from './options.js';
import type { Bot, Game, SimulateOptions, Simulation, Swap } from './types.js';

/** A bot's swap, played for points. It neither sees nor changes what will be dealt. */
export function chooseSwap(game: Game, bot: Bot = 'sure'): Swap {
  if (game.stuck) throw new InputError('The game is stuck, so there is no swap to choose.');
  return advise(playedIn(game).position, named('bot', bot, BOT_NAMES)).pair;
}

/** A bot plays many games, on this thread. The numbers are those of `loaded-gems simulate`. */
export function simulate(options: SimulateOptions = {}): Simulation {
  const { seed = 1, games = 1000, moves = 30, bot = 'random', dealer } = options;
  const bias = biasOf(options.bias);
  const dealing: Dealing = dealer
    ? ownDealing('own', bias, (terms) => ownDealer(dealer, terms))
    : dealingOf(bias ? 'weighted' : 'fair', bias);
  const scenario = {
    ...setupFrom({ ...options, seed }),
    dealing,
    bot: named('bot', bot, BOT_NAMES),
    moveLimit: whole('moves', moves, { min: 1, max: EXPERIMENT_LIMITS.moves }),
  };
  whole('games', games, { min: 1, max: EXPERIMENT_LIMITS.games });
  const summary = new Summary();
  for (let index = 0; index < games; index++) summary.add(playScenario(scenario, index).outcome);
  const finding = findingOf(scenario, summary);
  return {
    games,
    score: estimateIn(finding, 'score'),
    linksPerMove: estimateIn(finding, 'linksPerMove'),
    gemsPerMove: estimateIn(finding, 'gemsPerMove'),
    comboRate: estimateIn(finding, 'comboRate'),
    legalMoves: estimateIn(finding, 'legalMoves'),
  };
}
