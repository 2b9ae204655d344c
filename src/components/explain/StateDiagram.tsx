import type { ReactNode } from 'react';
import styles from './StateDiagram.module.css';

interface Props {
  /** The rules before the loop, within it and after it. */
  readonly rules: Readonly<Record<'before' | 'loop' | 'after', readonly string[]>>;
  /** The rules that are made of several steps. Such a box names its step that is running. */
  readonly parts?: Readonly<Partial<Record<string, readonly string[]>>>;
  readonly running?: string;
  /** Which time round the loop this is. It is a cascade from the second. */
  readonly round?: number;
}

/** A move as a chain of rules with a loop in it. In a narrow place it stands on end. */
export function StateDiagram({ rules, parts = {}, running = '', round = 0 }: Props): ReactNode {
  const { before, loop, after } = rules;
  const isRunning = (name: string): boolean => (parts[name] ?? [name]).includes(running);
  const nodes = (names: readonly string[]): ReactNode =>
    names.map((name) => (
      <span key={name} className={styles.node} data-running={isRunning(name) || undefined}>
        {isRunning(name) ? running : name}
        {parts[name] && (
          <span className={styles.parts}>
            {parts[name].map((part) => (
              <i key={part} data-running={part === running || undefined} />
            ))}
          </span>
        )}
      </span>
    ));
  const order = [...before, `${loop.join(', ')} and repeat`, ...after].join(', then ');
  return (
    <div
      className={styles.diagram}
      role="img"
      aria-label={`A move is ${order}.${running ? ` Now: ${running}.` : ''}`}
    >
      {nodes(before)}
      <div className={styles.loop} data-running={loop.some(isRunning) || undefined}>
        {nodes(loop)}
        <span className={styles.back}>
          <span>{round > 1 ? `cascade, round ${round}` : 'repeat'}</span>
        </span>
      </div>
      {nodes(after)}
    </div>
  );
}
