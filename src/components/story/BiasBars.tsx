import type { ReactNode } from 'react';
import { signed } from '../../core/words';
import { cssVariables } from '../ui/classes';
import styles from './BiasBars.module.css';

interface Props {
  /** The bias of each move, from −1 to 1, before and after the player paid. */
  readonly unpaid: readonly number[];
  readonly paid: readonly number[];
}

/** Whose side the dealer was on: a bar per move, up for the player and down against. */
export function BiasBars({ unpaid, paid }: Props): ReactNode {
  const bars = (biases: readonly number[], from: number): ReactNode =>
    biases.map((bias, index) => (
      <i key={index} data-for={bias > 0} style={cssVariables({ size: Math.abs(bias) })}>
        <small>{from + index}</small>
      </i>
    ));
  const list = (biases: readonly number[]): string => biases.map((bias) => signed(bias)).join(', ');
  const label = `The bias of your moves: ${list(unpaid)}.${paid.length > 0 ? ` After you paid: ${list(paid)}.` : ''}`;
  return (
    <div className={styles.chart} role="img" aria-label={label}>
      <b data-for>For you</b>
      <div className={styles.bars}>
        {bars(unpaid, 1)}
        {paid.length > 0 && <span className={styles.paid}>$</span>}
        {bars(paid, unpaid.length + 1)}
      </div>
      <b data-for={false}>Against you</b>
    </div>
  );
}
