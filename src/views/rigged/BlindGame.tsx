import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { ActionBar, type BarAction } from '../../components/hud/ActionBar';
import { GameLayout } from '../../components/hud/GameLayout';
import { Scoreboard } from '../../components/hud/Scoreboard';
import { GUESSES, type Guess } from '../../core/detector/blindTest';
import { pointsSeconds } from '../../core/playback';
import type { GameStore } from '../../store/game';
import { describeStanding, GameBoard } from '../game/GameBoard';
import { GameMessage } from '../game/GameMessage';
import { GUESS_TITLES } from './trials';

const GUESS_ICONS = { against: 'close', fair: 'swap', for: 'star' } as const;

interface Props {
  readonly store: GameStore;
  readonly moves: number;
  /** A line under the score. */
  readonly note?: ReactNode;
  /** The buttons while it is played. Without any, the three guesses wait in their place. */
  readonly actions?: readonly BarAction[];
  readonly onGuess: (guess: Guess) => void;
}

/** A game against a hidden dealer, and the guess at its end. */
export function BlindGame({ store, moves, note, actions, onGuess }: Props): ReactNode {
  const { game, shown, frame, status, referee } = useStore(store);
  const isOver = referee.isOver(shown);
  const guesses = GUESSES.map((each) => ({
    label: GUESS_TITLES[each],
    icon: GUESS_ICONS[each],
    run: () => onGuess(each),
    disabled: !isOver,
  }));
  return (
    <GameLayout
      size={game.setup.rules}
      scoreboard={
        <Scoreboard
          score={frame.score}
          countsAfter={status === 'idle' ? undefined : pointsSeconds(frame)}
          stats={[
            { label: 'Dealer', value: '?' },
            { label: 'Moves left', value: moves - game.position.movesMade },
          ]}
          note={note}
        />
      }
      board={
        <GameBoard
          store={store}
          standing={(now) => describeStanding(now, moves - now.position.movesMade)}
        />
      }
      message={
        isOver ? (
          <b role="status">Was the dealer against you, fair, or for you?</b>
        ) : (
          <GameMessage
            store={store}
            opening={`A hidden dealer picks the new gems. Play ${moves} moves, then guess whose side it is on.`}
          />
        )
      }
      actions={<ActionBar actions={isOver ? guesses : (actions ?? guesses)} />}
    />
  );
}
