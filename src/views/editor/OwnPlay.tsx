import { useState, type ComponentProps, type ReactNode } from 'react';
import { tidyAttempts } from '../../store/levels/progress';
import { LevelPlay } from '../levels/LevelPlay';

/** A level off the map, with its own ways back and on. */
export function OwnPlay(props: Omit<ComponentProps<typeof LevelPlay>, 'onRetry'>): ReactNode {
  const [retries, setRetries] = useState(0);
  function retry(): void {
    tidyAttempts();
    setRetries(retries + 1);
  }
  return <LevelPlay key={retries} {...props} onRetry={retry} />;
}
