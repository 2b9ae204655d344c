import type { ReactNode } from 'react';
import { Setback } from '../../components/shell/Setback';
import { LinkButton } from '../../components/ui/Button';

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
