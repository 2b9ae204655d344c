import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../components/ui/Button';
import { FileButton } from '../../components/ui/FileButton';
import { Card, Note, Page, Problem, Row } from '../../components/ui/Layout';

import { plural } from '../../core/words';
import { download } from '../../platform/files';
import {
  cancel,
  lastLog,
  openFile,
  reader,
  removeLastLog,
  type Recording,
} from '../../store/reader/reader';
import { LogVerdict } from '../rigged/Verdict';
import { CheckBoard } from './CheckBoard';
import { RecordingCard } from './RecordingCard';
import styles from './ReaderView.module.css';
import { AcceptedBoard } from './AcceptedBoard';

export default function ReaderView(): ReactNode {
  const { still, recordings, working, problem } = useStore(reader);
  const { log } = useStore(lastLog);
  useEffect(takeFiles, []);
  const isEmpty = !still && !log;

  return (
    <Page
      title="Check a real game"
      lead={
        isEmpty &&
        'Record any match-3, and the detector weighs its gems. A screenshot is too little for that, but you can play its board here.'
      }
    >
      {problem && <Problem>{problem}</Problem>}
      {working ? (
        <Card title={working === 'picture' ? 'Looking for the board…' : 'Reading the moves…'}>
          <progress
            className={styles.progress}
            aria-label="Reading"
            value={working === 'picture' ? undefined : working.done}
          />
          <Row spread>
            <span>{working !== 'picture' && `${plural(working.found, 'move')} so far`}</span>
            <Button onClick={cancel}>Cancel</Button>
          </Row>
        </Card>
      ) : still?.accepted && still.reading ? (
        <AcceptedBoard still={still} reading={still.reading} />
      ) : (
        still && <CheckBoard still={still} />
      )}
      {log && <Results log={log} recordings={recordings} />}
      <Row>
        <FileButton primary={isEmpty} onFiles={([file]) => void openFile(file)}>
          {isEmpty
            ? 'Choose a recording or screenshot'
            : recordings.length > 0
              ? 'Add a recording of the same game'
              : 'Choose another file'}
        </FileButton>
        {isEmpty && (
          <Note>Or drop or paste it here. It stays on this device: nothing is uploaded.</Note>
        )}
      </Row>
      {!log && still?.time === undefined && <HowToRecord />}
    </Page>
  );
}

/** Opens a file that is dropped or pasted anywhere on the page. */
function takeFiles(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  function take(event: Event, data: DataTransfer | null): void {
    if (!data?.files[0]) return;
    event.preventDefault();
    void openFile(data.files[0]);
  }
  addEventListener('dragover', (event) => event.preventDefault(), { signal });
  addEventListener('drop', (event) => take(event, event.dataTransfer), { signal });
  addEventListener('paste', (event) => take(event, event.clipboardData), { signal });
  return () => listening.abort();
}

function Results({
  log,
  recordings,
}: {
  readonly log: string;
  readonly recordings: readonly Recording[];
}): ReactNode {
  return (
    <>
      <LogVerdict log={log} />
      <Row>
        <Button icon="download" onClick={() => download('moves.csv', 'text/csv', log)}>
          Save the log
        </Button>
        {recordings.length === 0 && (
          <>
            <Button variant="quiet" onClick={removeLastLog}>
              Remove
            </Button>
            <Note>These moves are from an earlier visit. A new recording replaces them.</Note>
          </>
        )}
      </Row>
      {recordings.map((recording, i) => (
        <RecordingCard key={`${i} ${recording.file.name}`} recording={recording} />
      ))}
    </>
  );
}

const HowToRecord = (): ReactNode => (
  <Card title="To get a verdict">
    <ol className={styles.tips}>
      <li>Start Screen Recording from your phone’s Control Center or quick settings.</li>
      <li>Play 60 moves or more, and let the gems come to rest after each.</li>
      <li>Levels with a plain, full board and few special pieces tell the most.</li>
    </ol>
  </Card>
);
