import type { ReactNode } from 'react';
import type { Gem, Hand } from '../../core/engine';
import { percent } from '../../core/words';
import { GemIcon } from '../gems/GemIcon';
import { cssVariables } from '../ui/classes';
import styles from './OddsBars.module.css';

interface Props {
  readonly hand: Hand;
  readonly drawn?: Gem;
}

/** What a dealer saw in one hole, a column for each color. The dashed line is a fair chance. */
export function OddsBars({ hand: { gain, moves, odds }, drawn }: Props): ReactNode {
  const fair = 1 / odds.length;
  const full = Math.max(2 * fair, ...odds);
  const row = (name: ReactNode, cells: readonly ReactNode[]): ReactNode => (
    <tr>
      <th scope="row">{name}</th>
      {cells.map((cell, gem) => (
        <td key={gem} data-drawn={gem === drawn || undefined}>
          {cell}
        </td>
      ))}
    </tr>
  );
  return (
    <table className={styles.hand} aria-label="The dealer’s odds">
      <tbody>
        {row(
          <>
            Chance <small>dashes: fair</small>
          </>,
          odds.map((chance, gem) => (
            <>
              <span
                className={styles.bar}
                style={cssVariables({ share: chance / full, fair: fair / full })}
              >
                <GemIcon gem={gem} />
              </span>
              {percent(chance)}
              {gem === drawn && <span className="visually-hidden">, dealt</span>}
            </>
          )),
        )}
        {row('Gems matched', gain)}
        {row('Possible swaps', moves)}
      </tbody>
    </table>
  );
}
