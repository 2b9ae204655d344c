import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../components/ui/Button';
import { Select, TextArea } from '../../components/ui/Field';
import { FileButton } from '../../components/ui/FileButton';
import { Command, Fold, Note, Problem, Row } from '../../components/ui/Layout';
import { LOG_LIMITS } from '../../core/detector/log';
import { LIMITS, range } from '../../core/engine';
import { escapeControls } from '../../core/formats';
import { notify } from '../../platform/notices';
import { POOL_LIMITS } from '../../store/detector/format';
import { adding, poolFiles, poolPastGames } from '../../store/detector/addGames';
import { detectorPool, putBack, removeFromPool } from '../../store/detector/pool';
import { gameHistory } from '../../store/history/history';

const COLORS = [
  { value: 0, label: 'Those seen in each game' },
  ...range(LIMITS.colors.max + 1)
    .slice(LIMITS.colors.min)
    .map((value) => ({ value, label: `${value}, numbered 0 to ${value - 1}` })),
];

const EXAMPLE = 'game,before,after\n1,00..2/12345/23451/34512/45123,00142/12345/23451/34512/45123';

const PROBLEMS_SHOWN = 3;

function emptyPool(): void {
  const { cases } = detectorPool.getState();
  removeFromPool(cases);
  adding.setState({ problems: [] });
  notify({ text: 'The pool is empty.', action: { label: 'Undo', run: () => putBack(cases) } });
}

/** The ways into the pool and out of it. `children` is the list of what it holds. */
export function AddGames({ children }: { readonly children: ReactNode }): ReactNode {
  const [pasted, setPasted] = useState('');
  const [colors, setColors] = useState(0);
  const { progress, problems } = useStore(adding);
  const hasHistory = useStore(gameHistory, ({ games }) => games.some(({ moves }) => moves > 0));
  const isEmpty = useStore(detectorPool, ({ cases }) => cases.length === 0);
  const open = (files: File[]): void => void poolFiles(files, colors || undefined);
  const lines = problems.map((problem, i) => <Problem key={i}>{escapeControls(problem)}</Problem>);
  return (
    <>
      <Row>
        <FileButton multiple onFiles={open}>
          Open replays or logs
        </FileButton>
        {hasHistory && <Button onClick={() => void poolPastGames()}>Add my past games</Button>}
        {!isEmpty && <Button onClick={emptyPool}>Empty the pool</Button>}
      </Row>
      {progress && (
        <progress
          aria-label="Weighing the games"
          value={progress[0] || undefined}
          max={progress[1]}
        />
      )}
      {lines.slice(0, PROBLEMS_SHOWN)}
      <div>
        {lines.length > PROBLEMS_SHOWN && (
          <Fold title={`And ${lines.length - PROBLEMS_SHOWN} more`}>
            {lines.slice(PROBLEMS_SHOWN)}
          </Fold>
        )}
        {children}
        <Fold title="A log of another game">
          <Note>
            A CSV file with one row for each refill: the board with its holes, and the same board
            filled. A file has at most {LOG_LIMITS.bytes / 1e6} MB, and a pool {POOL_LIMITS.games}{' '}
            games.
          </Note>
          <Command>{EXAMPLE}</Command>
          <Select
            label="A fair dealer’s colors"
            note="For the logs that you open from now on."
            options={COLORS}
            value={colors}
            onChange={setColors}
          />
        </Fold>
        <Fold title="Paste a replay or a log">
          <TextArea
            label="A replay, a link to one, or a log"
            rows={3}
            value={pasted}
            onChange={(event) => setPasted(event.target.value)}
          />
          <Button onClick={() => open([new File([pasted], 'Pasted text')])}>Open it</Button>
        </Fold>
      </div>
    </>
  );
}
