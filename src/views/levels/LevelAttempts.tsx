import { useState, type ComponentProps, type ReactNode } from 'react';
import { tidyAttempts } from '../../store/levels/progress';
import { LevelPlay } from './LevelPlay';

/** A level, which is opened anew at each retry, and as a what-if begins or ends. */
export function LevelAttempts(
  props: Pick<ComponentProps<typeof LevelPlay>, 'request' | 'route' | 'beat'>,
): ReactNode {
  const [openings, setOpenings] = useState(0);
  const reopen = (): void => setOpenings(openings + 1);
  function retry(): void {
    tidyAttempts();
    reopen();
  }
  return <LevelPlay key={openings} {...props} onRetry={retry} onReopen={reopen} />;
}
