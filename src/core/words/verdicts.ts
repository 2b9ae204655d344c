import type { WeighedGame, Source } from '../detector/weighedGame';
import type { BestFit, Leaning, Verdict } from '../detector/verdict';
import { THRESHOLD } from '../detector/evidence';
import type { PoolVerdict } from '../detector/pool';
import type { Sums } from '../detector/sums';
import { isColor, type ColorName, type TraitName } from '../detector/suspects';
import { sensitivityOf, type ExampleName } from '../detector/sensitivity';
import { COLOR_NAMES } from '../engine';
import { dealingName } from './dealers';
import { oddsName, THRESHOLD_NAME } from './evidence';
import { plural } from './numbers';

export const unitOf = (source: Source): string => (source === 'log' ? 'row' : 'move');

/** Another game may have its reasons, so its dealer is only ever called uneven. */
export function verdictName(
  rigged: boolean,
  cases: readonly Pick<WeighedGame, 'source'>[],
): string {
  if (!rigged) return 'no evidence';
  return cases.some(({ source }) => source === 'log') ? 'uneven' : 'rigged';
}

export const suspectName = (likeliest: BestFit['likeliest']): string =>
  likeliest.softened ? 'Cruel, or a softened Stingy' : dealingName(likeliest);

const TRAIT_PHRASES: Readonly<Record<Exclude<TraitName, ColorName>, string>> = {
  runs: 'Where a gem could complete a run, it dealt such a gem',
  swaps: 'Where the color mattered, it left more swaps than average',
  rarest: 'It dealt the rarest color, ties included,',
  commonest: 'It dealt the commonest color, ties included,',
  count: 'It dealt a color that was commoner than average',
  previous: 'It repeated the color of the gem before',
  below: 'Where a gem lay below the hole, it dealt that color',
  beside: 'Where gems lay beside the hole, it dealt one of their colors',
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
  const phrase = !isColor(trait)
    ? TRAIT_PHRASES[trait]
    : `It dealt ${source === 'log' ? `color ${COLOR_NAMES.indexOf(trait)}` : trait}`;
  const only = share > 0 && share < even ? 'only ' : '';
  return `${phrase} ${only}${dealt} of the time. An even dealer would do so ${expected} of the time.`;
}

const SIDES = { against: 'The gems went against the player', for: 'The gems favored the player' };

function describeBestFit(bestFit: BestFit, source: Source, where = ''): string {
  const { side, leaning, named, likeliest } = bestFit;
  return [
    (side || where || !leaning) && `${side ? SIDES[side] : 'The dealer leaned'}${where}.`,
    leaning && describeLeaning(leaning, source),
    named && `The closest of our own dealers is ${suspectName(likeliest)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Which way a flagged game's dealer leaned, by how much and when: a paragraph for each stretch. */
function describeStretches({ stretches, moves }: Verdict, source: Source): string[] {
  const unit = unitOf(source);
  return stretches
    .toSorted((a, b) => a.from - b.from)
    .map(({ from, to, ...bestFit }) => {
      const span = from === to ? `${unit} ${from}` : `${unit}s ${from} to ${to}`;
      return describeBestFit(bestFit, source, to - from + 1 < moves ? ` in about ${span}` : '');
    });
}

const EXAMPLE_PHRASES: Readonly<Record<ExampleName, string>> = {
  generous: 'completes a run whenever it can',
  stingy: 'avoids runs and leaves the fewest swaps',
  noRuns: 'only avoids runs',
  doubleColor: 'makes one color twice as likely',
  mildColor: 'makes one color 1.4 times as likely',
};

const NOT_PROOF = 'That does not mean “fair”.';

/** The mildest dealer that this much play could have shown, and the plainest that it could not. */
export function describeSensitivity({ means, variances }: Sums): string {
  const { shown, missed } = sensitivityOf(means, variances);
  const [mildest, plainest] = [shown.at(-1), missed.at(0)];
  const lead = 'This much play would probably have';
  return [
    mildest && `${lead} shown a dealer who ${EXAMPLE_PHRASES[mildest]}.`,
    plainest
      ? `${mildest ? 'It would probably have missed one' : `${lead} missed a dealer`} who ${EXAMPLE_PHRASES[plainest]}.`
      : 'A milder leaning could still hide, and so could a kind that the detector does not weigh.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** The plain words of a game's verdict, in paragraphs. */
export const describeVerdict = (verdict: Verdict, source: Source): string[] =>
  verdict.rigged
    ? describeStretches(verdict, source)
    : [`${NOT_PROOF} ${describeSensitivity(verdict.sums)}`];

const gemCount = (gems: number): string =>
  plural(gems, 'gem').replace(String(gems), gems.toLocaleString('en'));

export const FALSE_ALARM_NOTE = `A fair dealer reaches ${THRESHOLD_NAME} at most 1% of the time.`;

export function describePeak(
  { rigged, evidence, gems, firstMove, byMove }: Verdict & { readonly byMove?: readonly number[] },
  source: Source,
): string {
  const peak = oddsName(evidence);
  const lead = `Over ${gemCount(gems)}, the evidence`;
  if (peak === oddsName(0)) return `${lead} stayed at about ${peak} or below.`;
  if (!rigged || !byMove) return `${lead} peaked at ${peak}.`;
  const first = firstMove + byMove.findIndex((log) => log >= THRESHOLD);
  return `${lead} reached ${THRESHOLD_NAME} in ${unitOf(source)} ${first}, and peaked at ${peak}.`;
}

export const describePoolEvidence = ({ evidence, gems }: PoolVerdict): string =>
  `Over ${gemCount(gems)}, the evidence comes to ${oddsName(evidence)}.`;

/** The plain words of a pool's verdict, in paragraphs. */
export function describePool(
  pool: PoolVerdict,
  cases: readonly Pick<WeighedGame, 'source'>[],
): string[] {
  const { bestFit, throughout, flagged, games, sums } = pool;
  const source = cases.some((each) => each.source === 'log') ? 'log' : 'replay';
  const count = `${flagged} of the ${games} games ${flagged === 1 ? 'is flagged by itself' : 'are flagged by themselves'}.`;
  const chance = flagged < games ? ' Chance alone flags up to 1 fair game in 100.' : '';
  const alone = flagged === 0 ? 'No game is flagged by itself.' : count + chance;
  if (!bestFit) return [`${NOT_PROOF} ${describeSensitivity(sums)}`, alone];
  if (throughout) return [describeBestFit(bestFit, source, ' across these games'), alone];
  const clearest = describeBestFit(bestFit, source, ' in the clearest case');
  return [`The dealing seems to vary between the games, or within them. ${clearest}`, alone];
}

export const UNDO_WARNING =
  'Undo or an earlier try could have let the player foresee gems. That can make a fair dealer look rigged.';
