import { useState, type ReactNode } from 'react';
import { Button } from '../../components/ui/Button';
import { TextArea } from '../../components/ui/Field';
import { FileButton } from '../../components/ui/FileButton';
import { Fold, Problem, Row, Stack } from '../../components/ui/Layout';
import { escapeControls, InputError } from '../../core/formats';
import type { Game } from '../../core/game';
import { REPLAY_LIMITS, tooBig } from '../../core/replay/gameData';
import { readReplay } from '../../core/replay/read';
import { readFile } from '../../platform/files';
import { notify } from '../../platform/notices';

interface Props {
  readonly onOpen: (game: Game, name: string) => void;
}

async function textOf(file: File): Promise<string> {
  if (file.size > REPLAY_LIMITS.bytes) throw tooBig();
  return readFile(file);
}

/** Takes replays as files or as pasted text. A bad one is named, and does not stop the others. */
export function OpenReplay({ onOpen }: Props): ReactNode {
  const [pasted, setPasted] = useState('');
  const [problems, setProblems] = useState<readonly string[]>([]);

  async function open(sources: readonly [string, () => Promise<string>][]): Promise<void> {
    const found: string[] = [];
    for (const [name, read] of sources) {
      try {
        const text = await read();
        onOpen(await readReplay(text, (warning) => notify({ text: `${name}: ${warning}` })), name);
      } catch (error) {
        found.push(
          `${name}: ${error instanceof InputError ? error.message : 'It cannot be read.'}`,
        );
      }
    }
    setProblems(found);
  }

  return (
    <Stack>
      <Row>
        <FileButton
          onFiles={(files) =>
            void open(files.map((file) => [escapeControls(file.name), () => textOf(file)]))
          }
        >
          Open a replay file
        </FileButton>
      </Row>
      <Fold title="Or paste a replay">
        <TextArea
          label="A replay, or a link to one"
          rows={3}
          value={pasted}
          onChange={(event) => setPasted(event.target.value)}
        />
        <Button onClick={() => void open([['Pasted text', async () => pasted]])}>Open it</Button>
      </Fold>
      {problems.map((problem) => (
        <Problem key={problem}>{problem}</Problem>
      ))}
    </Stack>
  );
}
