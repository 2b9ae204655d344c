import { useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button, IconButton } from '../../../components/ui/Button';
import { FileButton } from '../../../components/ui/FileButton';
import { ItemList, type Item } from '../../../components/ui/ItemList';
import { Note, Problem, Row, Section, Stack } from '../../../components/ui/Layout';
import { Sheet, SheetPresence } from '../../../components/ui/Sheet';
import { quoted } from '../../../core/formats';
import { capitalized, timeName } from '../../../core/words';
import { currentItems } from '../../../platform/storage/storedStore';
import { deletions, undoDelete } from '../../../platform/undoDelete';
import { copiesIn, deleteCopy } from '../../../store/transfer/copies';
import { exportData, formatOf, inspect, readDataFile } from '../../../store/transfer/dataFile';
import type { DataFile } from '../../../store/transfer/dataFile';
import { eraseEverything, importData } from '../../../store/transfer/transfer';

export default function DataTab(): ReactNode {
  const [offered, setOffered] = useState<DataFile>();
  const [problem, setProblem] = useState<string>();

  function attempt(work: () => Promise<void>, prefix = ''): void {
    setProblem(undefined);
    work().catch((error: Error) => setProblem(prefix + error.message));
  }
  const choose = ([file]: File[]): void =>
    attempt(() => readDataFile(file).then(setOffered), `${quoted(file.name)}: `);

  return (
    <Stack loose>
      <Stack>
        <Row fill>
          <Button icon="download" onClick={() => attempt(exportData)}>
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
      <Recoverable attempt={attempt} />
      <EraseButton onErase={() => attempt(eraseEverything)} />
      <SheetPresence>
        {offered && (
          <ImportSheet
            file={offered}
            onClose={() => setOffered(undefined)}
            onImport={() => {
              setOffered(undefined);
              attempt(() => importData(offered));
            }}
          />
        )}
      </SheetPresence>
    </Stack>
  );
}

/** All that can be had back: stored copies, and what was deleted since the page was opened. */
function Recoverable(props: { readonly attempt: (work: () => Promise<void>) => void }): ReactNode {
  const deleted = useStore(deletions);
  // Without a reload, only a delete or its undo changes the copies.
  const copies = useMemo(() => deleted && copiesIn(currentItems()), [deleted]);
  const copyItems = copies.map(({ action, ...copy }): Item => ({
    title: copy.title,
    note: copy.note,
    end: (
      <>
        {action && <Button onClick={() => props.attempt(action.run)}>{action.label}</Button>}
        <IconButton
          icon="close"
          label={`Delete this copy: ${copy.title}`}
          onClick={() => deleteCopy(copy)}
        />
      </>
    ),
  }));
  const deletedItems = deleted.map((deletion): Item => ({
    title: capitalized(deletion.what),
    end: <Button onClick={() => undoDelete(deletion)}>Restore</Button>,
  }));
  return (
    <>
      {copies.length > 0 && (
        <Section title="Set aside">
          <ItemList label="Set aside" items={copyItems} />
        </Section>
      )}
      {deleted.length > 0 && (
        <Section title="Just deleted">
          <ItemList label="Just deleted" items={deletedItems} />
          <Note>Kept until you close or reload this page.</Note>
        </Section>
      )}
    </>
  );
}

function EraseButton({ onErase }: { readonly onErase: () => void }): ReactNode {
  const [asking, setAsking] = useState(false);
  if (!asking) return <Button onClick={() => setAsking(true)}>Erase everything stored</Button>;
  return (
    <Stack>
      <Problem>This erases your games, levels, best scores and settings, for good.</Problem>
      <Row fill>
        <Button autoFocus onClick={() => setAsking(false)}>
          Keep them
        </Button>
        <Button onClick={onErase}>Erase</Button>
      </Row>
    </Stack>
  );
}

interface ImportProps {
  readonly file: DataFile;
  readonly onImport: () => void;
  readonly onClose: () => void;
}

/** What a file holds, beside what it would replace. */
function ImportSheet({ file, onImport, onClose }: ImportProps): ReactNode {
  const [current] = useState(currentItems);
  const parts = file.parts.map(({ name, label, holds }): Item => {
    const [format, text] = [formatOf(name), current.get(name)];
    const here = format && text && inspect(format, text).holds;
    return { title: holds ? `${label}: ${holds}` : label, note: here && `In place of ${here}` };
  });
  const unread = file.unread.map(({ label }) => ({
    title: label,
    note: 'A copy, to be set aside',
  }));
  return (
    <Sheet title="Import this file?" onClose={onClose}>
      <Note>Exported on {timeName(file.exported)}</Note>
      <ItemList label="What the file holds" items={[...parts, ...unread]} />
      <Note>What it replaces is kept, so you can undo this.</Note>
      <Row fill>
        <Button onClick={onClose}>Cancel</Button>
        <Button variant="primary" onClick={onImport}>
          Import it
        </Button>
      </Row>
    </Sheet>
  );
}
