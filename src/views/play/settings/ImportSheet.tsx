import { useState, type ReactNode } from 'react';
import { Button } from '../../../components/ui/Button';
import { ItemList } from '../../../components/ui/ItemList';
import { Note, Row } from '../../../components/ui/Layout';
import { Sheet } from '../../../components/ui/Sheet';
import { timeName } from '../../../core/words';
import { currentItems } from '../../../platform/storage/storedStore';
import { describePart, type DataFile } from '../../../store/transfer/dataFile';

interface Props {
  readonly file: DataFile;
  /** Whether the copy that an earlier import kept will make way. */
  readonly losesEarlier: boolean;
  readonly onImport: () => void;
  readonly onClose: () => void;
}

/** What a file holds, beside what it would replace. */
export function ImportSheet({ file, losesEarlier, onImport, onClose }: Props): ReactNode {
  const [current] = useState(currentItems);
  const items = file.parts.map(({ name, label, holds }) => {
    const here = describePart(name, current.get(name));
    return { title: holds ? `${label}: ${holds}` : label, note: here && `In place of ${here}` };
  });
  return (
    <Sheet title="Import this file?" onClose={onClose}>
      <Note>Exported on {timeName(file.exported)}</Note>
      <ItemList label="What the file holds" items={items} />
      <Note>
        What it replaces is kept, so you can undo this.
        {losesEarlier && ' Your previous import can then no longer be undone.'}
      </Note>
      <Row fill>
        <Button onClick={onClose}>Cancel</Button>
        <Button variant="primary" onClick={onImport}>
          Import it
        </Button>
      </Row>
    </Sheet>
  );
}
