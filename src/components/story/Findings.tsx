import type { ReactNode } from 'react';
import styles from './Findings.module.css';

export interface Finding {
  readonly title: string;
  readonly text: ReactNode;
}

/** A few short points, each under its own heading. */
export function Findings({ findings }: { readonly findings: readonly Finding[] }): ReactNode {
  return (
    <dl className={styles.findings}>
      {findings.map(({ title, text }) => (
        <div key={title}>
          <dt>{title}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
