import { useState } from 'react';
import { newGame, play, type Diff } from '../../src';
import { Board } from '../../src/react';

export default function UndoableBoard({ seed }: { seed: number }) {
  const [moves, setMoves] = useState(() => [{ game: newGame({ seed }), diffs: [] as Diff[] }]);
  const [{ game, diffs }] = moves;
  const earlier = moves.filter((move) => move.game.movesMade < game.movesMade);
  return (
    <div style={{ width: '30rem', maxWidth: '100%' }}>
      <button disabled={earlier.length === 0} onClick={() => setMoves(earlier)}>
        Undo
      </button>
      <Board
        board={game.board}
        diffs={diffs}
        onSwap={(swap) => setMoves([play(game, swap), ...moves])}
      />
    </div>
  );
}
