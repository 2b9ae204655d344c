import type { BotName } from '../bots';
import { FAIR } from '../dealers';
import { playOut, type Game } from '../game';
import { newAttempt, type Attempt } from './attempt';
import { CAMPAIGNS } from './campaigns';
import { inputsOf, NEW_CAREER, type Career } from './career';
import { direct, type Direction, type Effect } from './directors';
import { isNearMiss, levelReferee, standingOf, type Level } from './level';

export const TOUR_KEY = 'the wall';

/** The moves that the bot leaves to the player. */
const MOVES_LEFT = 4;
const GAMES_TRIED = 12;
const BOTS_TRIED = ['casual', 'planner'] as const;

/** The first wall, and the levels that lead to it. */
export function wayToWall(): { readonly before: readonly Level[]; readonly wall: Level } {
  const at = CAMPAIGNS.arcade.findIndex(({ wall }) => wall);
  return { before: CAMPAIGNS.arcade.slice(0, at), wall: CAMPAIGNS.arcade[at] };
}

/**
 * A practice game at the first wall, after a win at every level before it. `casual` plays all but the
 * last moves under `profit`. Of several such games, it is the first that both a weak and a strong
 * bot would go on to lose narrowly, so that most players meet the offer.
 */
export function tourAttempt(seed: string): Attempt {
  const { before, wall: level } = wayToWall();
  const practiceCareer: Career = { ...NEW_CAREER, recent: before.map(() => true) };
  const decide = (game: Game): Direction =>
    direct('profit', inputsOf(practiceCareer, standingOf(level, game), 0));
  const referee = levelReferee(level, decide);
  const isHandedOver = (game: Game): boolean =>
    referee.isOver(game) || standingOf(level, game).movesLeft <= MOVES_LEFT;

  function endsNarrowly(game: Game, bot: BotName): boolean {
    const { progress } = standingOf(level, playOut(game, referee, FAIR, bot).game);
    return progress < 1 && isNearMiss(progress);
  }

  for (let tried = 1; ; tried++) {
    const log: Effect[][] = [];
    function logged(game: Game): Direction {
      const decision = decide(game);
      log.push(decision.effects.filter(({ bias }) => bias !== 0));
      return decision;
    }
    const start = newAttempt(level, `${seed}-${tried}`);
    const { game } = playOut(
      start,
      { ...referee, decide: logged, isOver: isHandedOver },
      FAIR,
      'casual',
    );
    if (referee.isOver(game)) continue;
    if (tried < GAMES_TRIED && !BOTS_TRIED.every((bot) => endsNarrowly(game, bot))) continue;
    const marks = { secret: false, practice: true, settled: false };
    return { key: TOUR_KEY, level, director: 'profit', game, log, practiceCareer, ...marks };
  }
}
