import { useState, type ReactNode } from 'react';
import { Button } from '../../../components/ui/Button';
import { FileButton } from '../../../components/ui/FileButton';
import { Note, Problem, Row, Stack } from '../../../components/ui/Layout';
import { InputError, orRefusal, quoted } from '../../../core/formats';
import { systemClock } from '../../../platform/clock';
import { download, readFile } from '../../../platform/files';
import { currentItems } from '../../../platform/storage/storedStore';
import { makeDataFile, MAX_DATA_BYTES, parseDataFile } from '../../../store/transfer/dataFile';
import type { DataFile } from '../../../store/transfer/dataFile';
import {
  dropReplaced,
  importItems,
  lastReplaced,
  takeBack,
} from '../../../store/transfer/transfer';
import { EraseButton } from './EraseButton';
import { ImportSheet } from './ImportSheet';

function exportData(): void {
  const now = systemClock.now();
  const day = new Date(now).toISOString().slice(0, 10);
  download(`loaded-gems-data-${day}.json`, 'application/json', makeDataFile(currentItems(), now));
}

async function read(file: File): Promise<DataFile> {
  if (file.size > MAX_DATA_BYTES)
    throw new InputError(`The file is over the limit of ${MAX_DATA_BYTES / 1e6} MB.`);
  return parseDataFile(await readFile(file));
}

export default function DataTab(): ReactNode {
  const [offered, setOffered] = useState<DataFile>();
  const [problem, setProblem] = useState<string>();
  const [replaced, setReplaced] = useState(lastReplaced);
  const report = (change: () => void): void => setProblem(orRefusal(change)?.message);

  function choose([file]: File[]): void {
    setProblem(undefined);
    read(file).then(setOffered, (error: Error) =>
      setProblem(`${quoted(file.name)}: ${error.message}`),
    );
  }

  return (
    <>
      <Stack>
        <Row fill>
          <Button icon="download" onClick={exportData}>
            Export my data
          </Button>
          <FileButton onFiles={choose}>Import</FileButton>
        </Row>
        {problem && <Problem>{problem}</Problem>}
        <Note>
          Your progress lives in this browser alone. Safari erases it after seven days without a
          visit, and an app on the Home Screen starts empty. One file carries it to another phone,
          or keeps it safe.
        </Note>
      </Stack>
      {replaced && (
        <Stack>
          <Note>
            {replaced.undone
              ? 'You undid an import. What it had brought is still kept.'
              : 'What your last import replaced is still kept.'}
          </Note>
          <Row fill>
            <Button
              icon={replaced.undone ? 'redo' : 'undo'}
              onClick={() => report(() => takeBack(replaced))}
            >
              {replaced.undone ? 'Redo the import' : 'Undo the import'}
            </Button>
            <Button
              onClick={() => {
                dropReplaced();
                setReplaced(undefined);
              }}
            >
              Delete that copy
            </Button>
          </Row>
        </Stack>
      )}
      <EraseButton />
      {offered && (
        <ImportSheet
          file={offered}
          losesEarlier={replaced !== undefined}
          onClose={() => setOffered(undefined)}
          onImport={() => {
            setOffered(undefined);
            report(() => importItems(new Map(offered.parts.map(({ name, text }) => [name, text]))));
          }}
        />
      )}
    </>
  );
}
