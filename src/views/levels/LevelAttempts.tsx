import { useState, type ComponentProps, type ReactNode } from 'react';
import { tidyAttempts } from '../../store/levels/progress';
import { LevelPlay } from './LevelPlay';

/** A level, played afresh at each retry. */
export function LevelAttempts(props: Omit<ComponentProps<typeof LevelPlay>, 'onRetry'>): ReactNode {
  const [retries, setRetries] = useState(0);
  function retry(): void {
    tidyAttempts();
    setRetries(retries + 1);
  }
  return <LevelPlay key={retries} {...props} onRetry={retry} />;
}
