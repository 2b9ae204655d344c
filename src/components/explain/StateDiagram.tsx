import type { ReactNode } from 'react';
import styles from './StateDiagram.module.css';

interface Props {
  /** The rules before the cascade, within it and after it, by the names of their functions. */
  readonly rules: Readonly<Record<'before' | 'loop' | 'after', readonly string[]>>;
  readonly running?: string;
  /** Which time round the cascade this is. */
  readonly link?: number;
}

/** A move as a chain of rules with a loop in it. In a narrow place it stands on end. */
export function StateDiagram({ rules: { before, loop, after }, running, link }: Props): ReactNode {
  const nodes = (names: readonly string[]): ReactNode =>
    names.map((name) => (
      <span key={name} className={styles.node} data-running={name === running || undefined}>
        {name}
      </span>
    ));
  const order = `${before.join(', ')}, then a cascade of ${loop.join(', ')}, then ${after.join(', ')}`;
  return (
    <div
      className={styles.diagram}
      role="img"
      aria-label={`A move is ${order}.${running ? ` Now: ${running}.` : ''}`}
    >
      {nodes(before)}
      <div className={styles.loop} data-running={loop.includes(running ?? '') || undefined}>
        {nodes(loop)}
        <span className={styles.back}>
          <span>{link ? `cascade, link ${link}` : 'cascade'}</span>
        </span>
      </div>
      {nodes(after)}
    </div>
  );
}
