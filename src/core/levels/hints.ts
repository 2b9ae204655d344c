import { asArcade, findMatches, swap } from '../arcade';
import {
  scan,
  stepsOf,
  type Board,
  type Cell,
  type Hit,
  type Special,
  type Step,
  type Swap,
} from '../engine';
import { FAIR } from '../dealers';
import { resolveMove, tallyMove, type Game, type Tally } from '../game';
import { rulesetOf } from '../rulesets';
import { GoalSearch, GoalTracker } from '../search';
import { newAttempt } from './attempt';
import { campaignOf } from './campaigns';
import { achieved, progressOf, wantsOf, type Target } from './goal';
import type { Level } from './level';

/** A swap, and the best that is sure to come of it. */
export type LevelHint = { readonly pair: Swap } & (
  | { readonly why: 'wins' | 'combines' | 'opens' | 'starts-combo' | 'stirs' }
  | { readonly why: 'collects'; readonly targets: readonly Target[] }
  | { readonly why: 'makes'; readonly special: Special }
);

/** A legal swap, and its steps up to the first drop: those that need no new gem. */
interface Preview {
  readonly pair: Swap;
  readonly steps: readonly Step[];
}

function preview({ position }: Game, pair: Swap): Preview {
  const { steps } = resolveMove({ ...position, seed: '' }, { kind: 'swap', pair }, FAIR, true);
  return {
    pair,
    steps: steps.slice(
      0,
      steps.findIndex(({ kind }) => kind === 'drop'),
    ),
  };
}

/** Quicker than a preview, since a hint asks it of every swap. */
function specialsMade(board: Board, pair: Swap): Special[] {
  if (board.ruleset !== 'arcade') return [];
  const swapped = swap(asArcade(board), pair);
  return findMatches(swapped, scan(swapped).runs, pair).flatMap(
    ({ reward }) => reward?.special ?? [],
  );
}

const hitsOf = ({ steps }: Preview): Hit[] =>
  stepsOf(steps, 'clear').flatMap(({ hits }) => hits ?? []);

const combines = ({ steps }: Preview): boolean => stepsOf(steps, 'combine').length > 0;

/** What a special is worth for later, against a wanted gem or a layer of jelly now. */
const worthOf = (special: Special): number => (special === 'prism' ? 5 : 2);

/** Less than any real help: among equals, a low swap stirs the most gems. */
const lowness = ({ position }: Game, pair: readonly Cell[]): number =>
  (0.05 * Math.max(...pair)) / position.board.gems.length;

/** The swap that does most for the goal, going by the gems on the board alone. */
export function hintFor({ goal }: Level, game: Game): LevelHint {
  const { board, scoring } = game.position;
  const packed = rulesetOf(board).searchBoard(board);
  const [search, tracker] = [
    new GoalSearch(scoring),
    GoalTracker.of(board, wantsOf(goal, game.tally)),
  ];
  const tallyAfter = ({ steps }: Preview): Tally =>
    tallyMove({ before: game.position, steps }, game.tally);
  const rated = packed.swaps().map((each) => {
    const pair = packed.pairOf(each);
    const help = search.certainHelp(packed, tracker, each);
    const specials = specialsMade(board, pair);
    const later = specials.reduce((sum, special) => sum + worthOf(special), 0);
    const wins = help >= tracker.distance && progressOf(goal, tallyAfter(preview(game, pair))) >= 1;
    return {
      pair,
      help,
      specials,
      later,
      value: wins ? Infinity : help + later + lowness(game, pair),
    };
  });
  const { pair, help, specials, later, value } = rated.reduce((best, each) =>
    each.value > best.value ? each : best,
  );

  const seen = preview(game, pair);
  const tally = tallyAfter(seen);
  const targets = goal
    .map((target) => ({ ...target, count: achieved(target, tally) - achieved(target, game.tally) }))
    .filter(({ count }) => count > 0);
  const special = specials.at(0);
  if (value === Infinity) return { pair, why: 'wins' };
  if (special && (later >= help || targets.length === 0)) return { pair, why: 'makes', special };
  if (targets.length > 0) return { pair, why: 'collects', targets };
  if (combines(seen)) return { pair, why: 'combines' };
  if (hitsOf(seen).some(({ effect }) => effect !== 'cleared')) return { pair, why: 'opens' };
  return { pair, why: help >= 0.5 ? 'starts-combo' : 'stirs' };
}

type Shows = (seen: Preview, game: Game) => boolean;

const makes =
  (...specials: Special[]): Shows =>
  ({ pair }, { position }) =>
    specialsMade(position.board, pair).some((made) => specials.includes(made));
const hits =
  (effect: Hit['effect']): Shows =>
  (seen) =>
    hitsOf(seen).some((hit) => hit.effect === effect);
const takesJelly =
  (layers: number): Shows =>
  (seen, { start }) =>
    hitsOf(seen).some(({ cell, tookJelly }) => tookJelly && start.jelly?.[cell] === layers);

const matchesThreeRed: Shows = ({ steps }) =>
  stepsOf(steps, 'match').some(({ matches }) =>
    matches.every(({ color, cells }) => color === 0 && cells.length === 3),
  );

/** The arcade levels that bring something new, by number, and how a swap shows it. */
const LESSONS: Readonly<Partial<Record<number, Shows>>> = {
  1: matchesThreeRed,
  2: makes('across', 'down'),
  3: takesJelly(1),
  4: hits('broken'),
  5: makes('blast'),
  6: takesJelly(2),
  7: hits('unlocked'),
  8: makes('prism'),
  10: combines,
  11: hits('cracked'),
};

const lessonOf = (level: Level): Shows | undefined =>
  campaignOf(level) === 'arcade' ? LESSONS[level.number] : undefined;

/** Before the first move, the swap that shows what is new in a level. */
export function lessonSwap(level: Level, game: Game): Swap | undefined {
  const shows = lessonOf(level);
  if (!shows || game.turns.length > 0) return undefined;
  const { board } = game.position;
  return rulesetOf(board)
    .legalSwaps(board)
    .find((pair) => shows(preview(game, pair), game));
}

const STARTS_TRIED = 40;

/** A new game of a level. If it has a lesson, starts are drawn until one has a swap that shows it. */
export function newLesson(level: Level, nextSeed: () => string): Game {
  for (let tried = 1; ; tried++) {
    const game = newAttempt(level, nextSeed());
    if (!lessonOf(level) || lessonSwap(level, game) || tried === STARTS_TRIED) return game;
  }
}
