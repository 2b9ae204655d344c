import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { ErrorScreen } from '../components/shell/ErrorScreen';
import { Button } from '../components/ui/Button';
import { systemClock } from '../platform/clock';
import { notifyProblem } from '../platform/notices';
import { hasUnsaved } from '../platform/storage/storedStore';
import { reloadFromStorage } from '../platform/storage/tabs';

/** Long enough to tell a tab that was closed from one that is being reloaded. */
const GRACE_SECONDS = 1.5;

function exportData(): void {
  import('../store/transfer/dataFile')
    .then((dataFile) => dataFile.exportData())
    .catch(() => notifyProblem('The export failed to load. Check your connection.'));
}

/** A reload reads what the other tab has stored, and makes this tab the newer one. */
export function Paused({ closed }: { readonly closed: boolean }): ReactNode {
  const wouldLose = useStore(hasUnsaved);
  useEffect(() => {
    if (!closed || wouldLose) return undefined;
    return systemClock.after(GRACE_SECONDS, () => document.hidden || reloadFromStorage());
  }, [closed, wouldLose]);

  const cause = closed
    ? 'The other tab has closed.'
    : 'Loaded Gems was opened in another tab, and one plays at a time.';
  if (wouldLose) {
    return (
      <ErrorScreen
        title="Paused"
        text={`${cause} What you last did here could not be saved. Export it to keep it: playing here goes back to the last save.`}
      >
        <Button variant="primary" icon="download" onClick={exportData}>
          Export my data
        </Button>
        <Button onClick={reloadFromStorage}>Play from the last save</Button>
      </ErrorScreen>
    );
  }
  return (
    <ErrorScreen title="Paused" text={`${cause} All that you did here is saved.`}>
      <Button variant="primary" onClick={reloadFromStorage}>
        {closed ? 'Play here' : 'Play here instead'}
      </Button>
    </ErrorScreen>
  );
}
