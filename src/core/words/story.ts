import type { Game } from '../game';
import type { RiggedGem } from '../rigging/riggedGems';
import type { StoryPage } from '../story/scenes';
import { percent, plural } from './numbers';

// The story's sentences that depend on what happened. The rest stand in its scenes.

export const boardName = (index: number): string => `Board ${'AB'[index]}`;

/** `scores` has one entry for each board. */
export function describeBet(
  isRight: boolean,
  rigged: number,
  planted: number,
  scores: readonly number[],
): string {
  const opening = `${isRight ? 'Right!' : 'Fooled!'} ${boardName(rigged)} was rigged for you.`;
  const how =
    planted > 0
      ? `Its dealer planted ${plural(planted, 'gem')} that made a match.`
      : 'Its dealer made matching gems likelier, but none came.';
  const lead = scores[rigged] - scores[1 - rigged];
  if (lead > 0) return `${opening} ${how}`;
  return `${opening} ${how} It still scored ${lead < 0 ? 'less' : 'no more'}: in so few moves, luck can outweigh rigging.`;
}

export const describePlanted = ({ chance = 1, fill: { board } }: RiggedGem): string =>
  `This gem’s chance was ${percent(chance)}, instead of a fair ${percent(1 / board.colors)}.`;

/** `endings` is the progress after each way to play the wall without paying. */
export function describeWallTrick(game: Game, endings: readonly number[]): string {
  const wins = endings.filter((progress) => progress >= 1).length;
  return [
    'We rigged the dealer against you, and picked a bad start.',
    wins === 0
      ? 'No moves could have won.'
      : `Only ${wins} of the ${endings.length} ways to play it could win.`,
    game.purchases.length > 0
      ? 'Once you paid, the dealer changed sides.'
      : 'Had you paid, the dealer would have changed sides.',
    'The discount was fake.',
  ].join(' ');
}

/** What the detector made of the bet's two games. `caught` has one entry for each. */
export function describeWeighing(caught: readonly boolean[], rigged: number): string {
  if (caught[1 - rigged]) return 'It accuses the fair board: a rare false alarm.';
  return caught[rigged]
    ? `It caught ${boardName(rigged)} already, which is rare in so few moves.`
    : `We know ${boardName(rigged)} was rigged, but the detector needs more moves.`;
}

export const PAGE_TITLES: Readonly<Record<StoryPage, string>> = {
  bet: 'Which is rigged?',
  deal: 'Be the dealer',
  wall: 'The wall',
  seed: 'Pick the seed',
  real: 'Do real games do this?',
  catch: 'Catch it',
  end: 'Now you know',
};
