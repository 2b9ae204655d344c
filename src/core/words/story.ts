import type { Game } from '../game';
import type { RiggedGem } from '../rigging/riggedGems';
import type { StoryPage } from '../story/scenes';
import { biasesOf } from '../story/wall';
import { COLOR_NAMES } from '../engine';
import { percent, plural } from './numbers';

// The story's sentences that depend on what happened. The rest stand in its scenes.

export const boardName = (index: number): string => `Board ${'AB'[index]}`;

export function describeBet(isRight: boolean, rigged: number, planted: number): string {
  const opening = `${isRight ? 'Right!' : 'Fooled!'} ${boardName(rigged)} was rigged, for you.`;
  const dealer = 'Its dealer, the code that picks each new gem,';
  return planted > 0
    ? `${opening} ${dealer} planted ${plural(planted, 'gem')} to hand you matches.`
    : `${opening} ${dealer} favored gems that would match. This time, none came up.`;
}

export const describePlanted = ({ color, chance = 1, fill }: RiggedGem): string =>
  `This ${COLOR_NAMES[color]} had a ${percent(chance)} chance. Fair is ${percent(1 / fill.board.colors)}.`;

const countOf = (part: number, whole: number): string =>
  part === whole ? 'every move' : `${part} of ${plural(whole, 'move')}`;

export function confessWall(game: Game): string {
  const { unpaid, paid } = biasesOf(game);
  const against = countOf(unpaid.filter((bias) => bias < 0).length, unpaid.length);
  const helped = countOf(paid.filter((bias) => bias > 0).length, paid.length);
  const opening = `We confess. A director, code that watches you, turned the dealer against you on ${against}.`;
  const then =
    paid.length > 0
      ? `You paid, and it helped on ${helped}.`
      : 'Had you paid, it would have helped.';
  return `${opening} ${then} The discount was fake.`;
}

/** What the detector made of the bet's two games. `caught` has one entry for each. */
export function describeWeighing(caught: readonly boolean[], rigged: number): string {
  if (caught[1 - rigged]) return 'It accuses the fair board: a rare false alarm.';
  return caught[rigged]
    ? `It caught ${boardName(rigged)} already. So few moves are seldom enough.`
    : `${boardName(rigged)} was rigged, but those moves were too few to tell.`;
}

export const PAGE_TITLES: Readonly<Record<StoryPage, string>> = {
  bet: 'Place your bet',
  deal: 'Be the dealer',
  wall: 'The wall',
  seed: 'No loaded gem needed',
  real: 'Do real games do this?',
  catch: 'Catch it',
  end: 'Now you know',
};
