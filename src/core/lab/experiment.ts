import { BOT_NAMES } from '../bots';
import { DEALER_NAMES } from '../dealers';
import { InputError, oneOf, parseDealing, parseSetup, readField, wholeNumber } from '../formats';
import type { Trial } from './simulate';

/** Each of these takes a list, and every combination is measured. */
export const SWEEPS = [
  'bot',
  'dealer',
  'bias',
  'cols',
  'rows',
  'colors',
  'scoring',
  'moves',
] as const;

export type ExperimentFields = Partial<Record<(typeof SWEEPS)[number] | 'seed' | 'games', string>>;

export interface Experiment {
  readonly trials: readonly Trial[];
  /** Per trial. */
  readonly games: number;
}

export const EXPERIMENT_LIMITS = { games: 10_000_000, moves: 10_000, trials: 200 };

const EVERY: Partial<Record<string, readonly string[]>> = { dealer: DEALER_NAMES, bot: BOT_NAMES };

export function listOf(name: string, text = ''): readonly string[] {
  const items = text.split(/[,;\s]+/).filter(Boolean);
  return (text.trim().toLowerCase() === 'all' && EVERY[name]) || items;
}

/** The flags of `simulate`, or the parameters of a link to the lab. */
export function parseExperiment(fields: ExperimentFields): Experiment {
  const lists = SWEEPS.map((name) => ({ name, values: listOf(name, fields[name]) }));
  const count = lists.reduce((product, { values }) => product * Math.max(1, values.length), 1);
  if (count > EXPERIMENT_LIMITS.trials) {
    throw new InputError(
      `That is ${count} settings, and the limit is ${EXPERIMENT_LIMITS.trials}.`,
    );
  }
  const combinations = lists.reduce<ExperimentFields[]>(
    (found, { name, values }) =>
      values.length === 0
        ? found
        : found.flatMap((each) => values.map((value) => ({ ...each, [name]: value }))),
    [{ seed: fields.seed }],
  );
  // A dealer without a bias is the same at every bias.
  const trials = new Map(combinations.map(parseTrial).map((each) => [JSON.stringify(each), each]));
  const games = readField(fields, 'games', wholeNumber({ min: 1, max: EXPERIMENT_LIMITS.games }));
  return { trials: [...trials.values()], games: games ?? 1000 };
}

function parseTrial(fields: ExperimentFields): Trial {
  const { seed, rules } = parseSetup(fields, '1');
  const bot = readField(fields, 'bot', oneOf(BOT_NAMES)) ?? 'random';
  const moves = readField(fields, 'moves', wholeNumber({ min: 1, max: EXPERIMENT_LIMITS.moves }));
  return { seed, rules, dealing: parseDealing(fields), bot, moves: moves ?? 30 };
}
