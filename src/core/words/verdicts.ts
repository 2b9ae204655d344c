import { DEALERS } from '../dealers';
import { THRESHOLD } from '../detector/evidence';
import type { PoolVerdict } from '../detector/pool';
import { sensitivityOf, type ExampleName } from '../detector/sensitivity';
import type { Sums } from '../detector/sums';
import { isColor, type ColorName, type TraitName } from '../detector/suspects';
import { areTooFew, FEWEST_USED } from '../detector/verdict';
import type { BestFit, Leaning, Verdict } from '../detector/verdict';
import type { Source, WeighedGame } from '../detector/weighedGame';
import { COLOR_NAMES } from '../engine';
import { rarityName } from './evidence';
import { plural } from './numbers';

type Weighed = Pick<WeighedGame, 'source' | 'verdict'>;

/** What a game is counted in. */
export const unitOf = ({ source, verdict }: Weighed): string =>
  source === 'log' && verdict.log?.kind !== 'moves' ? 'row' : 'move';

const hasLog = (games: readonly Weighed[]): boolean => games.some(({ source }) => source === 'log');

const verdictsOf = (games: readonly Weighed[]): Verdict[] => games.map(({ verdict }) => verdict);

/** Another game may have its reasons, so its dealer is only ever called uneven. */
export function verdictName(rigged: boolean, games: readonly Weighed[]): string {
  if (rigged) return hasLog(games) ? 'uneven' : 'rigged';
  return areTooFew(verdictsOf(games)) ? 'too few moves' : 'no evidence';
}

export const suspectName = ({ dealer, softened }: BestFit['likeliest']): string =>
  DEALERS[softened ? 'cruel' : dealer].title + (softened ? ' or Stingy' : '');

/** What a dealer did, after "it", and in which holes if not in all. */
const TRAIT_PHRASES: Readonly<Record<Exclude<TraitName, ColorName>, readonly [string, string?]>> = {
  runs: ['dealt such a gem', 'Where a new gem could make a match'],
  swaps: ['dealt one of those', 'Where some colors would open up more swaps'],
  rarest: ['dealt one of the board’s rarest colors'],
  commonest: ['dealt one of the board’s commonest colors'],
  count: ['dealt a color that the board had plenty of'],
  previous: ['repeated the color of the gem before'],
  below: ['dealt the color of the gem below'],
  beside: ['dealt the color of a gem to the left or right'],
};

/** Where the count alone is hard to take in: what less and more than an even dealer's come to. */
const GISTS: Readonly<Partial<Record<TraitName, readonly [string, string]>>> = {
  runs: ['It held matches back.', 'It dealt extra matches.'],
  swaps: ['It left few swaps to make.', 'It left many swaps to make.'],
  count: ['It favored the rarer colors.', 'It favored the commoner colors.'],
};

/** With as many decimals as it takes to tell the shares from each other, from never and from always. */
function percents(...shares: number[]): string[] {
  const marks = [...new Set([0, 1, ...shares])];
  const tellsApart = (decimals: number): boolean =>
    new Set(marks.map((share) => (100 * share).toFixed(decimals))).size === marks.length;
  const decimals = [0, 1, 2].find(tellsApart) ?? 3;
  return shares.map((share) => `${Number((100 * share).toFixed(decimals))}%`);
}

export function describeLeaning({ trait, share, even }: Leaning, source: Source): string {
  const [dealt, expected] = percents(share, even);
  // Another game's numbers need not stand for our colors.
  const [deed, where] = !isColor(trait)
    ? TRAIT_PHRASES[trait]
    : [`dealt ${source === 'log' ? `color ${COLOR_NAMES.indexOf(trait)}` : trait}`];
  const did = `${deed} ${share > 0 && share < even ? 'only ' : ''}${dealt} of the time`;
  const dealer = source === 'log' ? 'An even dealer' : 'A fair dealer';
  return `${where ? `${where}, it` : 'It'} ${did}. ${dealer} would do so ${expected} of the time.`;
}

const SIDES = { against: 'worked against the player', for: 'worked for the player' };

function describeBestFit(bestFit: BestFit, source: Source, where = ''): string {
  const { side, leaning, named, likeliest } = bestFit;
  return [
    `The dealer ${side ? SIDES[side] : 'was uneven'}${where}.`,
    leaning && GISTS[leaning.trait]?.[Number(leaning.share > leaning.even)],
    leaning && describeLeaning(leaning, source),
    named && `Of this app’s dealers, it is most like ${suspectName(likeliest)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Which way a flagged game's dealer leaned, by how much and when: a paragraph for each stretch. */
function describeStretches(game: Weighed): string[] {
  const { stretches, moves } = game.verdict;
  const unit = unitOf(game);
  return stretches
    .toSorted((a, b) => a.from - b.from)
    .map(({ from, to, ...bestFit }) => {
      const span = from === to ? `${unit} ${from}` : `${unit}s ${from} to ${to}`;
      return describeBestFit(
        bestFit,
        game.source,
        to - from + 1 < moves ? ` in about ${span}` : '',
      );
    });
}

const EXAMPLE_PHRASES: Readonly<Record<ExampleName, string>> = {
  generous: 'makes a match whenever it can',
  stingy: 'holds back matches and also leaves few swaps',
  noRuns: 'only holds back matches',
  doubleColor: 'makes one color twice as likely',
  mildColor: 'makes one color a little more likely',
};

/** The mildest dealer that this much play could have shown, and the plainest that it could not. */
export function describeSensitivity({ means, variances }: Sums): string {
  const { shown, missed } = sensitivityOf(means, variances);
  const [mildest, plainest] = [shown.at(-1), missed.at(0)];
  const lead = 'This much play would probably have';
  return [
    mildest && `${lead} caught a dealer who ${EXAMPLE_PHRASES[mildest]}.`,
    plainest
      ? `${mildest ? 'It would probably have missed one' : `${lead} missed a dealer`} who ${EXAMPLE_PHRASES[plainest]}.`
      : 'A milder bias could still hide, and so could a kind that the detector does not look for.',
  ]
    .filter(Boolean)
    .join(' ');
}

function describeUnflagged(games: readonly Weighed[], sums: Sums): string {
  if (!areTooFew(verdictsOf(games)))
    return `That does not prove it fair. ${describeSensitivity(sums)} More moves would tell more.`;
  return games.some(({ verdict: { log } }) => log?.kind === 'moves' || log?.incomplete)
    ? `There is no verdict yet: that takes at least ${FEWEST_USED} moves that the detector can use. Play for longer.`
    : 'There is no verdict: nothing was dealt that could be weighed.';
}

/** How much of some logs was used, and what was done about what they lack. */
function describeLogs(games: readonly Weighed[], rigged: boolean): string[] {
  const logs = verdictsOf(games.filter(({ source }) => source === 'log'));
  const share = (some: readonly Verdict[], unit: string): string => {
    const used = some.reduce((sum, { log }) => sum + (log?.used ?? 0), 0);
    const all = some.reduce((sum, { moves }) => sum + moves, 0);
    return `${used} of ${plural(all, unit)}`;
  };
  const ofMoves = logs.filter(({ log }) => log?.kind === 'moves');
  const withGaps = logs.filter(({ log }) => log?.kind === 'refills' && log.incomplete);
  const whole = logs.filter(({ log }) => log?.kind === 'refills' && !log.incomplete);
  const missingColor = logs.find(({ log }) => log?.missingColor !== undefined)?.log?.missingColor;
  return [
    missingColor !== undefined &&
      `Color ${missingColor} all but stops appearing. A level with fewer colors looks just like that, so weigh each level as a game of its own.`,
    ofMoves.length > 0 &&
      `The detector could use ${share(ofMoves, 'move')}. It takes only plain matches of three, away from special pieces.` +
        (ofMoves.some(({ log }) => log?.incomplete)
          ? ' Some moves were missed or misread, so it did not weigh how often combos came.'
          : ''),
    withGaps.length > 0 &&
      `Refills may be missing, because some rows do not follow from the one before. So the detector did not weigh how often combos came, and used only refills of up to three gems: ${share(withGaps, 'row')}. For a sharper test, log every refill, those inside a combo too.`,
    whole.some(({ log, moves }) => log && log.used > 0 && log.used < moves) &&
      `The detector could use ${share(whole, 'row')}. The others dealt no gem of a color that it knew.`,
    logs.some(({ log }) => !log) &&
      'A log was weighed before the detector checked for missing rows, which can make a fair game look uneven. Open its file again.',
    logs.length > 0 &&
      (rigged || !areTooFew(verdictsOf(games))) &&
      `${rigged ? 'It need not be aimed at you: many' : 'Many'} games deal unevenly by design, to every player alike. And a game that picks an easy or a hard start for you can deal evenly, and is never caught here.`,
  ].filter((paragraph) => paragraph !== false);
}

/** The plain words of a game's verdict, in paragraphs. */
export const describeVerdict = (game: Weighed): string[] => [
  ...(game.verdict.rigged
    ? describeStretches(game)
    : [describeUnflagged([game], game.verdict.sums)]),
  ...describeLogs([game], game.verdict.rigged),
];

/** The same for several games together. */
export function describePool(pool: PoolVerdict, games: readonly Weighed[]): string[] {
  const { bestFit, throughout, flagged, sums } = pool;
  const source = hasLog(games) ? 'log' : 'replay';
  const count = `${flagged} of the ${pool.games} games ${flagged === 1 ? 'stands out by itself' : 'stand out by themselves'}.`;
  const chance = flagged < pool.games ? ' Up to 1 fair game in 100 does so by chance.' : '';
  const alone = flagged === 0 ? 'No game stands out by itself.' : count + chance;
  const lead = !bestFit
    ? describeUnflagged(games, sums)
    : throughout
      ? describeBestFit(bestFit, source, ' across these games')
      : `${describeBestFit(bestFit, source, ' in the clearest case')} The dealing seems to vary between the games, or within them.`;
  return [lead, alone, ...describeLogs(games, pool.rigged)];
}

/** How far from chance the evidence is. Fair games reach any evidence at most as rarely as it says. */
export function describeEvidence({ evidence, gems }: Pick<Verdict, 'evidence' | 'gems'>): string {
  const lead = `${gems.toLocaleString('en')} ${gems === 1 ? 'gem was' : 'gems were'} weighed.`;
  if (evidence < 1) return `${lead} A fair dealer can easily look like this.`;
  const rarity = `At most 1 fair game in ${rarityName(evidence)} looks this odd.`;
  return evidence >= THRESHOLD
    ? `${lead} ${rarity}`
    : `${lead} ${rarity} The detector waits for 1 in ${rarityName(THRESHOLD)}.`;
}

export const UNDO_WARNING =
  'After an undo or an earlier try, the player may have known which gems would come. That can make a fair dealer look rigged.';

/** Games that start alike may share their gems, and so count once. */
export const describeLeftOut = ({ name }: WeighedGame): string =>
  `${name} is left out, because another game starts the same way.`;
