import type { ReactNode } from 'react';
import type { Gem, Hand } from '../../core/engine';
import { percent } from '../../core/words';
import { GemIcon } from '../gems/GemIcon';
import { cssVariables } from '../ui/classes';
import { DataTable } from '../ui/DataTable';
import styles from './HandBars.module.css';

interface Props {
  readonly hand: Hand;
  readonly drawn: Gem;
}

/** What a dealer saw in one hole. The dashed line is a fair chance. */
export function HandBars({ hand: { gain, moves, odds }, drawn }: Props): ReactNode {
  const fair = 1 / odds.length;
  const full = Math.max(2 * fair, ...odds);
  return (
    <DataTable
      label="The dealer’s odds"
      head={['Color', 'Gain', 'Swaps', 'Chance (dashed: fair)']}
      rows={odds.map((chance, gem) => [
        <span className={styles.color}>
          <GemIcon gem={gem} /> {gem === drawn && <b>drawn</b>}
        </span>,
        gain[gem],
        moves[gem],
        <span className={styles.chance} data-drawn={gem === drawn || undefined}>
          <span
            className={styles.bar}
            style={cssVariables({ share: chance / full, fair: fair / full })}
          />
          {percent(chance)}
        </span>,
      ])}
    />
  );
}
