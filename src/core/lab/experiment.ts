import { BOT_NAMES, PLAIN_BOT_NAMES } from '../bots';
import { DEALER_NAMES, hasBias, takesBias } from '../dealers';
import { LIMITS, RULESET_NAMES } from '../engine';
import {
  escapeControls,
  InputError,
  isDealerFile,
  oneOf,
  parseDealing,
  parseSetup,
  readField,
  wholeNumber,
} from '../formats';
import { notesOnIgnored, notesOnSetup } from '../formats/notes';
import { DIRECTOR_NAMES, findLevel, idsOf, levelId, parseLevel, type Level } from '../levels';
import type { Scenario } from './scenario';

/** Each of these takes a list, and every combination is measured. */
const SWEEPS = [
  'ruleset',
  'bot',
  'director',
  'dealer',
  'bias',
  'level',
  'goal',
  'size',
  'cols',
  'rows',
  'colors',
  'scoring',
  'moves',
] as const;
export const EXPERIMENT_FIELDS = [...SWEEPS, 'board', 'campaign', 'games', 'seed'] as const;

export type ExperimentFields = Partial<Record<(typeof EXPERIMENT_FIELDS)[number], string>>;

export interface Experiment {
  readonly scenarios: readonly Scenario[];
  /** Per scenario. */
  readonly games: number;
}

/** Levels from files, by the word that stands for each in the `level` list. */
export type ReadLevels = ReadonlyMap<string | undefined, Level>;

export const EXPERIMENT_LIMITS = { games: 10_000_000, moves: 10_000, scenarios: 200 };

const EVERY: Partial<Record<string, readonly string[]>> = {
  ruleset: RULESET_NAMES,
  dealer: DEALER_NAMES,
  bot: PLAIN_BOT_NAMES,
  director: DIRECTOR_NAMES,
  level: idsOf('classic'),
};

/** The items of a setting's list. */
export function listOf(name: string, text = ''): readonly string[] {
  // No list has the item 000, or a bias beyond 1, so these commas are within one number.
  if (name === 'bias' && /^\s*[-−+]?0,(?!0*[01]\s*$)\d+\s*$/.test(text))
    return [text.trim().replace(',', '.')];
  text = text.replace(/(?<=\d)[, ](?=000\b)/g, '');
  if (name === 'level') text = text.replace(/\barcade\s*(?=\d)/gi, 'arcade-');
  // A goal may have spaces in it, "20 red", and so may the name of a dealer's file.
  const spaced = name === 'goal' || (name === 'dealer' && text.split(/[,;\s]/).some(isDealerFile));
  const items = text.split(spaced ? /[,;]/ : /[,;\s]+/).map((item) => item.trim());
  const named = items.flatMap((item) =>
    name === 'level' && /^arcade$/i.test(item) ? idsOf('arcade') : item,
  );
  return (text.trim().toLowerCase() === 'all' && EVERY[name]) || named.filter(Boolean);
}

/** The flags of `simulate`, or the parameters of a link to the lab. */
export function parseExperiment(
  fields: ExperimentFields,
  read: ReadLevels = new Map(),
): Experiment {
  const lists = SWEEPS.map((name) => ({ name, values: listOf(name, fields[name]) }));
  const count = lists.reduce((product, { values }) => product * Math.max(1, values.length), 1);
  if (count > EXPERIMENT_LIMITS.scenarios) {
    throw new InputError(
      `That is ${count} settings, and the limit is ${EXPERIMENT_LIMITS.scenarios}.`,
    );
  }
  const combinations = lists.reduce<ExperimentFields[]>(
    (found, { name, values }) =>
      values.length === 0
        ? found
        : found.flatMap((each) => values.map((value) => ({ ...each, [name]: value }))),
    [{ seed: fields.seed, board: fields.board, campaign: fields.campaign }],
  );
  // A dealer without a bias is the same at every bias.
  const scenarios = new Map(
    combinations
      .map((each) => parseScenario(each, read.get(each.level)))
      .map((each) => [JSON.stringify(each), each]),
  );
  if (
    listOf('bias', fields.bias).length > 1 &&
    ![...scenarios.values()].some(({ dealing }) => takesBias(dealing))
  ) {
    throw new InputError(
      `To sweep the bias, use a dealer that has one: ${DEALER_NAMES.filter(hasBias).join(', ')}.`,
    );
  }
  const games = readField(fields, 'games', wholeNumber({ min: 1, max: EXPERIMENT_LIMITS.games }));
  return { scenarios: [...scenarios.values()], games: games ?? 1000 };
}

function parseScenario(given: ExperimentFields, read?: Level): Scenario {
  if (given.level && given.board) throw new InputError('A level takes no board.');
  const size = readField(given, 'size', wholeNumber(LIMITS.cols))?.toString();
  const fields = { cols: size, rows: size, ...given };
  const { seed, rules, board } = parseSetup(fields, '1');
  const bot = readField(fields, 'bot', oneOf(BOT_NAMES)) ?? 'random';
  const moves = readField(fields, 'moves', wholeNumber({ min: 1, max: EXPERIMENT_LIMITS.moves }));
  const plain = {
    seed,
    rules,
    dealing: parseDealing(fields),
    bot,
    moveLimit: moves ?? 30,
    ...(given.ruleset && { namesRuleset: true }),
    ...(board && { board }),
  };
  const sized = board && (['size', 'cols', 'rows'] as const).find((name) => given[name]);
  if (sized) throw new InputError(`A board has its own size, so it takes no ${sized}.`);
  const director = readField(fields, 'director', oneOf(DIRECTOR_NAMES));

  if (readField(fields, 'campaign', oneOf(['yes', 'no'])) === 'yes') {
    const stray = [...SWEEPS, 'board' as const].find(
      (name) => given[name] && !['bot', 'director', 'ruleset'].includes(name),
    );
    if (stray)
      throw new InputError(`A campaign plays the levels as they are, so it takes no ${stray}.`);
    return { ...plain, campaign: true, director: director ?? 'honest' };
  }

  const level = parseLevel(fields, read);
  const hasDealer = fields.dealer || fields.bias;
  if (director && !level) throw new InputError('A director needs a level, a goal or a campaign.');
  if (director && hasDealer)
    throw new InputError('A director sets the dealer and the bias itself.');
  if (!level) return plain;
  const builtIn = findLevel(fields.level ?? '');
  // Other settings leave an arcade level its place in the campaign, as a wall or not.
  const place = builtIn?.rules.ruleset && level !== builtIn && { wall: builtIn.wall ?? false };
  return {
    ...plain,
    level: { ...level, ...place },
    builtIn: builtIn && levelId(builtIn),
    rules: level.rules,
    moveLimit: level.moveLimit,
    director: hasDealer ? undefined : (director ?? 'honest'),
    streak: (builtIn?.number ?? 1) - 1,
  };
}

function shellWord(text: string): string {
  if (/^[\w,.+-]+$/.test(text)) return text;
  if (escapeControls(text) === text) return `'${text.replaceAll("'", `'\\''`)}'`;
  // Only this form of quoting can spell out a control character.
  return `$'${encodeURIComponent(text).replaceAll("'", '%27').replaceAll('%', '\\x')}'`;
}

/** The command that gives the same numbers as an experiment's link. */
export function makeCommand(fields: ExperimentFields): string {
  const flags = EXPERIMENT_FIELDS.flatMap((name) => {
    const text = fields[name]?.trim();
    if (!text) return [];
    if (name === 'campaign') return text.toLowerCase() === 'yes' ? '--campaign' : [];
    return `--${name} ${shellWord(name === 'seed' || name === 'board' ? text : listOf(name, text).join())}`;
  });
  return ['loaded-gems simulate', ...flags].join(' ');
}

/** `1,500` is a list of two, but few would ask for a goal of 1 beside one of 500. */
function notesOnCommas(name: 'goal' | 'moves', text = ''): string[] {
  const pattern =
    name === 'goal'
      ? /(?<!\d)(\d),(?!000)(\d{3})(?!\d)|^\s*(\d\d),(?!000)(\d{3})\D*$/
      : /(?<!\d)(\d),(?!000)(\d{3})(?!\d)/;
  const [first, second] = pattern.exec(text)?.slice(1).filter(Boolean) ?? [];
  if (!first) return [];
  return [
    `In ${name}, ${first},${second} was read as a list: ${first} and ${Number(second)}. For one number, write ${first}${second}.`,
  ];
}

/** What an experiment does not take as it was written. */
export function notesOnExperiment(fields: ExperimentFields, read?: ReadLevels): string[] {
  const { scenarios } = parseExperiment(fields, read);
  const lost =
    /[1-9]/.test(fields.bias ?? '') && !scenarios.some(({ dealing }) => takesBias(dealing));
  const [{ rules }] = scenarios;
  const colors = fields.colors && String(rules.colors);
  return [
    ...notesOnSetup({ board: fields.board, ruleset: rules.ruleset, colors }),
    ...notesOnIgnored(fields, lost ? ['bias'] : [], 'no dealer here has one'),
    ...notesOnIgnored(
      fields,
      fields.cols && fields.rows ? ['size'] : [],
      'cols and rows set the size',
    ),
    ...(['goal', 'moves'] as const).flatMap((name) => notesOnCommas(name, fields[name])),
  ];
}
