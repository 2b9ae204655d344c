import { useEffect, type ReactNode } from 'react';
import { ErrorScreen } from '../components/shell/ErrorScreen';
import { Button } from '../components/ui/Button';
import { systemClock } from '../platform/clock';
import { reloadFromStorage } from '../platform/storage/tabs';

/** Long enough to tell a tab that was closed from one that is being reloaded. */
const GRACE_SECONDS = 1.5;

/** A reload reads what the other tab has stored, and makes this tab the newer one. */
export function Paused({ closed }: { readonly closed: boolean }): ReactNode {
  useEffect(() => {
    if (!closed) return undefined;
    return systemClock.after(GRACE_SECONDS, () => document.hidden || reloadFromStorage());
  }, [closed]);

  return (
    <ErrorScreen
      title="Paused"
      text={
        closed
          ? 'The other tab has closed. You can go on here, from where it left off.'
          : 'Loaded Gems was opened in another tab. One plays at a time, so that no move is lost.'
      }
    >
      <Button variant="primary" onClick={reloadFromStorage}>
        {closed ? 'Play here' : 'Play here instead'}
      </Button>
    </ErrorScreen>
  );
}
