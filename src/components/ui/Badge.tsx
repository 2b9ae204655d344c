import type { ReactNode } from 'react';
import styles from './Badge.module.css';

interface Props {
  readonly tone?: 'against' | 'for' | 'plain';
  readonly children: ReactNode;
}

export function Badge({ tone = 'plain', children }: Props): ReactNode {
  return <span className={`${styles.badge} ${styles[tone]}`}>{children}</span>;
}
