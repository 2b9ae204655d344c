import { dealingOf, FAIR, type Dealing } from '../dealers';
import { below, randomStream } from '../engine';
import { limitedPlay, newGame, playOut, resolveMove } from '../game';
import type { Game, Referee, Rules } from '../game';
import { matchingColors, riggedGemsIn, type RiggedGem } from '../rigging/riggedGems';

/** A small board, so that its gems are large on a phone. */
export const STORY_RULES: Rules = { cols: 7, rows: 7, colors: 6, scoring: 'cascade' };

export const BET_MOVES = 4;

export const RIGGED = dealingOf('weighted', 0.5);

/** Two games, of which the seed says which is rigged. */
export interface Bet {
  readonly seed: string;
  readonly games: readonly Game[];
  /** The game that the reader took for the rigged one. */
  readonly guess?: number;
}

export const newBet = (seed: string): Bet => ({
  seed,
  games: ['a', 'b'].map((name) => newGame({ seed: `${seed}-${name}`, rules: STORY_RULES })),
});

export const riggedGameOf = ({ seed }: Bet): number => below(2, randomStream(seed, 'start'));

export const dealtBy = (dealing: Dealing, moves: number): Referee => ({
  ...limitedPlay(moves),
  decide: () => ({ dealing }),
});

export const betReferee = (bet: Bet, index: number): Referee =>
  dealtBy(index === riggedGameOf(bet) ? RIGGED : FAIR, BET_MOVES);

export const isPlayed = ({ turns }: Game): boolean => turns.length >= BET_MOVES;

/** Both games, with a bot making whatever moves the reader did not. */
export const finishedGames = (bet: Bet): Game[] =>
  bet.games.map((game, index) => playOut(game, betReferee(bet, index), FAIR, 'greedy').game);

/** The new gems that the dealer favored, and that made a match. */
export const plantedGems = ({ turns }: Game): RiggedGem[] =>
  turns
    .flatMap(({ before, action, dealing }) =>
      riggedGemsIn(resolveMove(before, action, dealing).steps),
    )
    .filter(
      ({ kind, fill, index, color }) =>
        kind === 'favored' && matchingColors(fill, index).includes(color),
    );
