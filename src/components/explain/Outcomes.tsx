import type { ReactNode } from 'react';
import { boardAfter } from '../../core/engine';
import { tallyMove, type Move } from '../../core/game';
import { stillFrame } from '../../core/playback';
import { rulesetOf } from '../../core/rulesets';
import { describeDealing, plural } from '../../core/words';
import { Board } from '../board/Board';
import styles from './Outcomes.module.css';

/** How the same swap ended, under different dealers. */
export function Outcomes({ moves }: { readonly moves: readonly Move[] }): ReactNode {
  return (
    <div className={styles.outcomes}>
      {moves.map((move, i) => {
        const { steps, dealing } = move;
        const board = boardAfter(steps);
        const { score, links } = tallyMove(move);
        return (
          <figure key={i}>
            <div style={{ aspectRatio: board.cols / board.rows }}>
              <Board
                frame={stillFrame(board)}
                label={`The board after ${describeDealing(dealing)}`}
              />
            </div>
            <figcaption>
              <b>{describeDealing(dealing)}</b>
              {plural(score, 'point')} in {plural(links, 'round')}
              <br />
              {plural(rulesetOf(board).legalSwaps(board).length, 'swap')} left
            </figcaption>
          </figure>
        );
      })}
    </div>
  );
}
