import { useState, type ReactNode } from 'react';
import { classes } from '../components/ui/classes';
import { colorName } from '../core/formats';
import { plural } from '../core/words';
import { arcade } from '../library/arcade.js';
import { dealers } from '../library/dealers.js';
import { newGame, play } from '../library/games.js';
import { named } from '../library/options.js';
import { progress } from '../library/progress.js';
import type { Dealer, Diff, Game as GameState, GameOptions } from '../library/types.js';
import type { Progress, Swap } from '../library/types.js';
import { Board, type BoardProps } from './Board.js';
import styles from './styles.module.css';

type DealerName = 'fair' | 'stingy' | 'generous' | 'weighted' | 'dice';

/** A change to any of these starts a new game. */
interface Start extends Omit<GameOptions, 'ruleset'> {
  readonly ruleset?: 'classic' | 'arcade';
}

interface Play extends Pick<BoardProps, 'speed' | 'renderGem' | 'label' | 'className' | 'style'> {
  /** The default is `fair`, or with a bias `weighted`. */
  readonly dealer?: Dealer | DealerName;
  /** From −1, against the player, to 1. */
  readonly bias?: number;
  /** A legal swap was made, and is about to be drawn. */
  readonly onMove?: (move: { game: GameState; swap: Swap; diffs: Diff[] }) => void;
  /** The last move has been drawn. Only a level has `progress`. */
  readonly onEnd?: (end: { game: GameState; progress?: Progress }) => void;
}

export interface GameProps extends Start, Play {}

/** A whole game: its score, a level's goal and moves, and the board. */
export function Game(props: GameProps): ReactNode {
  const { seed, ruleset, cols, rows, colors, scoring, board, level, ...rest } = props;
  const start = { seed, ruleset, cols, rows, colors, scoring, board, level };
  return <OneGame key={JSON.stringify(start)} start={start} {...rest} />;
}

const begin = ({ ruleset, ...options }: Start): GameState =>
  newGame({ ...options, ruleset: ruleset === 'arcade' ? arcade : ruleset });

const dealerOf = (dealer: Play['dealer']): Dealer | undefined =>
  typeof dealer === 'string'
    ? dealers[named('dealer', dealer, Object.keys(dealers) as DealerName[])]
    : dealer;

/** How a game ended, or nothing if it goes on. */
function endingOf(game: GameState): string | undefined {
  const { result, stars } = game.level ? progress(game) : { result: 'playing', stars: 0 };
  if (result === 'won') return `You won, with ${plural(stars, 'star')}!`;
  if (game.stuck) return 'No swaps are left.';
  return result === 'lost' ? 'Out of moves.' : undefined;
}

function OneGame({ start, ...props }: Play & { readonly start: Start }): ReactNode {
  const { dealer, bias, onMove, onEnd, className, style, ...look } = props;
  const [first] = useState(() => begin(start));
  const [{ game, diffs }, setMove] = useState({ game: first, diffs: [] as Diff[] });
  // The game as it was last seen at rest, so that no figure spoils a cascade.
  const [shown, setShown] = useState(first);
  const dealing = { dealer: dealerOf(dealer), bias };
  const standing = shown.level && progress(shown);
  const ending = endingOf(shown);

  function onSwap(swap: Swap): void {
    const move = play(game, swap, dealing);
    setMove(move);
    if (move.game !== game) onMove?.({ ...move, swap });
  }

  function onRest(): void {
    setShown(game);
    if (endingOf(game)) onEnd?.({ game, progress: game.level && progress(game) });
  }

  function playAgain(): void {
    setMove({ game: first, diffs: [] });
    setShown(first);
  }

  return (
    <div className={classes(styles.game, className)} style={style}>
      <div className={styles.figures} role="status">
        <Figure name="Score">{shown.score}</Figure>
        {standing?.targets.map(({ kind, gem, count, done }, i) => (
          <Figure key={i} name={gem === undefined ? kind : colorName(gem)}>
            {done}/{count}
          </Figure>
        ))}
        {standing && <Figure name="Moves left">{standing.movesLeft}</Figure>}
      </div>
      <div className={styles.table}>
        <Board
          {...{ diffs, onRest, ...look }}
          board={game.board}
          onSwap={endingOf(game) ? undefined : onSwap}
        />
        {ending && (
          <div className={styles.ending}>
            <span role="alert">{ending}</span>
            <button type="button" onClick={playAgain}>
              Play again
            </button>
          </div>
        )}
      </div>
    </div>
  );
}

function Figure({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <span className={styles.figure}>
      <small>{name}</small>{' '}
      <b role="group" aria-label={name}>
        {children}
      </b>
    </span>
  );
}
