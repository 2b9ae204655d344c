import type { ReactNode } from 'react';
import { cssVariables } from '../ui/classes';
import styles from './TitleCard.module.css';

interface Props {
  readonly title: string;
  readonly line: string;
  /** How long it stays. */
  readonly seconds: number;
}

/** A level's name and idea, over its board. Taps pass through it. */
export function TitleCard({ title, line, seconds }: Props): ReactNode {
  return (
    <div className={styles.card} style={cssVariables({ stays: `${seconds}s` })} role="status">
      <b>{title}</b>
      <p>{line}</p>
    </div>
  );
}
