import { useCallback, useState, type ReactNode } from 'react';
import { Button, IconButton } from '../../components/ui/Button';
import { Card, Fold, Note, Row } from '../../components/ui/Layout';
import { Switch } from '../../components/ui/Switch';
import { escapeControls, swapName } from '../../core/formats';
import type { Pixels } from '../../core/reader/picture';
import { plural } from '../../core/words';
import { notifyProblem } from '../../platform/notices';
import { useAnswer } from '../../platform/useAnswer';
import { removeRecording, toggleLeftOut, type Recording } from '../../store/reader/reader';
import { run } from '../../workers/run';
import { BoardBesideNumbers } from './BoardBesideNumbers';

interface Props {
  readonly recording: Recording;
}

/** The moves that were read from one recording. */
export function RecordingCard({ recording }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const count = recording.moves.filter(({ swap }) => swap).length;
  return (
    <Card title={`${plural(count, 'move')} read`}>
      <Row spread>
        <Note>{escapeControls(recording.file.name)}</Note>
        <Button variant="quiet" onClick={() => removeRecording(recording)}>
          Remove
        </Button>
      </Row>
      <Fold title="Check the moves" onToggle={() => setOpen(!isOpen)}>
        {isOpen && <MoveStepper recording={recording} />}
      </Fold>
    </Card>
  );
}

/** The last frame stays until the next has come, so that the buttons keep their place. */
function useFrame({ file, firstFrame }: Recording, time: number): Pixels {
  const [pixels, setPixels] = useState(firstFrame);
  const show = useCallback(
    (signal: AbortSignal) =>
      run('stillAt', [file, time], { signal }).then(
        (still) => setPixels(still.pixels),
        (error: unknown) => void (signal.aborted || notifyProblem(error)),
      ),
    [file, time],
  );
  useAnswer(show);
  return pixels;
}

function MoveStepper({ recording }: Props): ReactNode {
  const { first, leftOut } = recording;
  const swapped = recording.moves.flatMap(({ board, time, swap }, index) =>
    swap ? { board, time, swap, index } : [],
  );
  const [place, setPlace] = useState(0);
  const { board, swap, time, index } = swapped[place];
  const pixels = useFrame(recording, time);

  return (
    <BoardBesideNumbers
      pixels={pixels}
      area={first.area}
      {...{ board, swaps: [swap], reading: first }}
    >
      <Row spread>
        <IconButton
          icon="previous"
          label="Previous move"
          disabled={place === 0}
          onClick={() => setPlace(place - 1)}
        />
        <span role="status">
          Move {place + 1} of {swapped.length}: {swapName(board, swap)}
        </span>
        <IconButton
          icon="next"
          label="Next move"
          disabled={place + 1 === swapped.length}
          onClick={() => setPlace(place + 1)}
        />
      </Row>
      <Switch
        label="Leave this move out"
        checked={leftOut.includes(index)}
        onChange={() => toggleLeftOut(recording, index)}
      />
    </BoardBesideNumbers>
  );
}
