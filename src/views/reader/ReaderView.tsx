import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../components/ui/Button';
import { FileButton } from '../../components/ui/FileButton';
import { Card, Note, Page, Problem, Row } from '../../components/ui/Layout';
import { listName, plural } from '../../core/words';
import { download } from '../../platform/files';
import {
  cancel,
  closeStill,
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
  const { still, recordings, isSameGame, working, problem } = useStore(reader);
  const { log } = useStore(lastLog);
  useEffect(takeFiles, []);
  // What a file led to is at the top, and its button may have been far below.
  useEffect(
    () => void document.querySelector('main')?.scrollTo({ top: 0 }),
    [problem, still?.file],
  );
  const isEmpty = !still && !log;
  // Under another file, it would pass for that file's.
  const showsVerdict = log && !still && !working;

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
      {showsVerdict && <LogVerdict log={log} about={namesOf(recordings)} />}
      {!working && (
        <Row>
          {showsVerdict && recordings.length > 0 && (
            <FileButton onFiles={([file]) => void openFile(file, true)}>
              Add a recording of this game
            </FileButton>
          )}
          <FileButton
            primary={isEmpty}
            onFiles={([file]) => void openFile(file, still && isSameGame)}
          >
            {isEmpty
              ? 'Choose a recording or screenshot'
              : still
                ? 'Choose another file'
                : 'Check another game'}
          </FileButton>
          {still && log && (
            <Button variant="quiet" onClick={closeStill}>
              Back to the verdict
            </Button>
          )}
          {isEmpty && <Note>It stays on this device: nothing is uploaded.</Note>}
        </Row>
      )}
      {showsVerdict && <MovesRead log={log} recordings={recordings} />}
      {!log && !working && still?.time === undefined && <HowToRecord />}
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

const namesOf = (recordings: readonly Recording[]): string =>
  listName(recordings.map(({ file }) => file.name)) || 'A recording from an earlier visit';

function MovesRead({
  log,
  recordings,
}: {
  readonly log: string;
  readonly recordings: readonly Recording[];
}): ReactNode {
  return (
    <>
      {recordings.map((recording, i) => (
        <RecordingCard key={`${i} ${recording.file.name}`} recording={recording} />
      ))}
      <Row>
        <Button icon="download" onClick={() => download('moves.csv', 'text/csv', log)}>
          Save the log
        </Button>
        {recordings.length === 0 && (
          <Button variant="quiet" onClick={removeLastLog}>
            Remove
          </Button>
        )}
      </Row>
    </>
  );
}

const HowToRecord = (): ReactNode => (
  <Card title="To get a verdict">
    <ol className={styles.tips}>
      <li>Start Screen Recording from your phone’s Control Center or quick settings.</li>
      <li>Let the gems come to rest after each move. The more moves the better: aim for 60.</li>
      <li>Levels with a plain, full board and few special pieces tell the most.</li>
    </ol>
  </Card>
);
