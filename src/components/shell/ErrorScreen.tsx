import type { ReactNode } from 'react';
import { GemIcon } from '../gems/GemIcon';
import { NavButton } from '../ui/Button';
import styles from './ErrorScreen.module.css';

interface Props {
  readonly title: string;
  readonly text: string;
  /** The ways on. */
  readonly children: ReactNode;
}

/** Stands in for a view that cannot be shown. */
export function ErrorScreen({ title, text, children }: Props): ReactNode {
  return (
    <div className={styles.screen} role="alert">
      <span className={styles.gem}>
        <GemIcon gem={4} decorative />
      </span>
      <h1>{title}</h1>
      <p>{text}</p>
      <div className={styles.ways}>{children}</div>
    </div>
  );
}

interface BadAddressProps {
  readonly reason: string;
  /** The view to offer instead. */
  readonly path: string;
}

export function BadAddress({ reason, path }: BadAddressProps): ReactNode {
  return (
    <ErrorScreen title="This link did not open" text={reason}>
      <NavButton variant="primary" href={`#/${path}`}>
        Go on without it
      </NavButton>
    </ErrorScreen>
  );
}
