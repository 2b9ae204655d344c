import type { ReactNode } from 'react';
import { NavButton } from '../ui/Button';
import { ErrorScreen } from './ErrorScreen';

interface Props {
  readonly reason: string;
  /** The view to offer instead. */
  readonly path: string;
}

export function BadAddress({ reason, path }: Props): ReactNode {
  return (
    <ErrorScreen title="This link did not open" text={reason}>
      <NavButton variant="primary" href={`#/${path}`}>
        Go on without it
      </NavButton>
    </ErrorScreen>
  );
}
