import { FAIR } from '../dealers';
import { advance, playOut, replayMove, type Decision, type Game } from '../game';
import { newAttempt, type Attempt } from './attempt';
import { CAMPAIGNS } from './campaigns';
import { inputsOf, NEW_CAREER, type Career } from './career';
import { direct } from './directors';
import { isNearMiss, levelReferee, standingOf, type Level } from './level';

export const TOUR_KEY = 'the wall';

/** The moves that the bot leaves to the player. */
const MOVES_LEFT = 5;
const GAMES_TRIED = 12;

/** The first wall, and the levels that lead to it. */
export function wayToWall(): { readonly before: readonly Level[]; readonly wall: Level } {
  const at = CAMPAIGNS.arcade.findIndex(({ wall }) => wall);
  return { before: CAMPAIGNS.arcade.slice(0, at), wall: CAMPAIGNS.arcade[at] };
}

/**
 * A rehearsal at the first wall, after a win at every level before it. `casual` plays games under
 * `profit` until it narrowly loses one, and hands over that game's last moves.
 */
export function tourAttempt(seed: string): Attempt {
  const { before, wall: level } = wayToWall();
  const scratch: Career = { ...NEW_CAREER, recent: before.map(() => true) };
  const decide = (game: Game): Required<Decision> =>
    direct('profit', inputsOf(scratch, standingOf(level, game), 0));
  const referee = levelReferee(level, decide);

  for (let tried = 1; ; tried++) {
    const start = newAttempt(level, `${seed}-${tried}`);
    const played = playOut(start, referee, FAIR, 'casual').game;
    const { progress, movesLeft } = standingOf(level, played);
    const isNarrow = progress < 1 && isNearMiss(progress) && movesLeft === 0;
    if (!isNarrow && tried < GAMES_TRIED) continue;

    let game = start;
    const log = played.turns.slice(0, -MOVES_LEFT).map((turn) => {
      const { pushes } = decide(game);
      game = advance(game, replayMove(game.position, turn));
      return pushes.filter(({ push }) => push !== 0);
    });
    const marks = { secret: false, rehearsal: true, settled: false };
    return { key: TOUR_KEY, level, director: 'profit', game, log, scratch, ...marks };
  }
}
