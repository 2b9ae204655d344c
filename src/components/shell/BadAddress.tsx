import type { ReactNode } from 'react';
import { LinkButton } from '../ui/Button';
import { Setback } from './Setback';

interface Props {
  readonly reason: string;
  /** The view to offer instead. */
  readonly path: string;
}

export function BadLink({ reason, path }: Props): ReactNode {
  return (
    <Setback title="This link did not open" text={reason}>
      <LinkButton variant="primary" href={`#/${path}`}>
        Go on without it
      </LinkButton>
    </Setback>
  );
}
