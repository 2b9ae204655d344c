import { useState, type ReactNode } from 'react';
import { GridPlacer } from '../../components/reader/BoardPicture';
import { Button } from '../../components/ui/Button';
import { cssVariables } from '../../components/ui/classes';
import { Select } from '../../components/ui/Field';
import { Note, Problem, Row, Stack } from '../../components/ui/Layout';
import { colorsOn, LOG_BOARD, OTHER } from '../../core/detector/logBoard';
import { GAP, range, type Cell, type Gem } from '../../core/engine';
import { cellName } from '../../core/formats';
import type { BoardArea } from '../../core/reader/cells';
import type { Reading } from '../../core/reader/readBoard';
import type { Corrections } from '../../core/reader/readPicture';
import { accept, correct, setCell, tryLaterFrame, type Still } from '../../store/reader/reader';
import { BoardBesideNumbers, tintOf } from './BoardBesideNumbers';
import styles from './ReaderView.module.css';

/** Lets the user confirm what was read, or put it right. */
export function CheckBoard({ still }: { readonly still: Still }): ReactNode {
  const { pixels, reading } = still;
  const [isPlacing, setPlacing] = useState(false);
  const [picked, setPicked] = useState<Cell>();
  const laterFrame = still.time !== undefined && (
    <Button onClick={() => void tryLaterFrame(still)}>Skip ahead in the video</Button>
  );

  if (!reading && !isPlacing) {
    return (
      <Stack>
        <Problem>
          No board was found. Use a screenshot, not a photo, with the whole board in view and
          nothing over it.
        </Problem>
        <Row>
          <Button onClick={() => setPlacing(true)}>Place the grid yourself</Button>
          {laterFrame}
        </Row>
      </Stack>
    );
  }
  if (!reading || isPlacing) return <PlaceGrid still={still} onDone={() => setPlacing(false)} />;

  const { area, board, doubtful } = reading;
  function choose(cell: Cell, gem: Gem): void {
    if (reading) setCell(still, reading, cell, gem);
    setPicked(undefined);
    document.querySelector<HTMLElement>(`td[data-cell="${cell}"]`)?.focus({ preventScroll: true });
  }
  return (
    <BoardBesideNumbers
      {...{ pixels, area, board, doubtful, reading }}
      selected={picked}
      onCell={setPicked}
    >
      {picked !== undefined && picked < board.gems.length ? (
        <CellChoices key={picked} reading={reading} cell={picked} onChoose={choose} />
      ) : (
        <>
          <p>
            Each color should have its own number. Tap any gem that is wrong.
            {doubtful.length > 0 && ' Check the outlined ones.'}
          </p>
          <Row fill>
            <Button variant="primary" onClick={() => void accept(still, reading)}>
              Looks right
            </Button>
            <Button onClick={() => setPlacing(true)}>Fix the grid</Button>
            {laterFrame}
          </Row>
          {board.gems.some((gem) => gem < 0) && <Note>? is any other piece, and _ is a gap.</Note>}
        </>
      )}
    </BoardBesideNumbers>
  );
}

interface ChoicesProps {
  readonly reading: Reading;
  readonly cell: Cell;
  readonly onChoose: (cell: Cell, gem: Gem) => void;
}

function CellChoices({ reading, cell, onChoose }: ChoicesProps): ReactNode {
  const { board } = reading;
  const colors = colorsOn(board);
  const unused = range(LOG_BOARD.colors).find((color) => !colors.includes(color));
  const choice = (gem: Gem, label: ReactNode): ReactNode => (
    <Button key={gem} autoFocus={gem === board.gems[cell]} onClick={() => onChoose(cell, gem)}>
      {label}
    </Button>
  );
  return (
    <div role="group" aria-label={`What is in ${cellName(board, cell)}?`}>
      <Row fill>
        {colors.map((color) =>
          choice(
            color,
            <>
              <span
                className={styles.swatch}
                style={cssVariables({ tint: tintOf(reading, color) })}
              />
              {color}
            </>,
          ),
        )}
        {unused !== undefined && choice(unused, 'New color')}
        {choice(OTHER, 'Other piece')}
        {choice(GAP, 'Gap')}
      </Row>
    </div>
  );
}

const SOMEWHERE: BoardArea = { cols: 8, rows: 8, left: 0.15, top: 0.25, right: 0.85, bottom: 0.75 };

const optionsFrom = (least: number, most: number): { value: number; label: string }[] =>
  range(most + 1)
    .slice(least)
    .map((value) => ({ value, label: String(value) }));

const SIDES = optionsFrom(LOG_BOARD.side.min, LOG_BOARD.side.max);

function PlaceGrid({
  still,
  onDone,
}: {
  readonly still: Still;
  readonly onDone: () => void;
}): ReactNode {
  const area = still.reading?.area ?? SOMEWHERE;
  const colors = still.reading?.board.colors ?? 0;
  const [chosen, setChosen] = useState<number>();
  const readAgain = (corrections: Corrections): void =>
    void correct(still, { area, colors: chosen, ...corrections });
  return (
    <div className={styles.pair}>
      <GridPlacer
        pixels={still.pixels}
        area={area}
        onPlace={(rough) => readAgain({ area: rough, snap: true })}
      />
      <Stack>
        <p>Drag the corners to those of the board.</p>
        <Row fill>
          {(['cols', 'rows'] as const).map((side) => (
            <Select
              key={side}
              label={side === 'cols' ? 'Columns' : 'Rows'}
              options={SIDES}
              value={area[side]}
              onChange={(count) => readAgain({ area: { ...area, [side]: count } })}
            />
          ))}
          <Select
            label="Colors"
            options={optionsFrom(Math.min(colors, 3), LOG_BOARD.colors)}
            value={colors}
            onChange={(count) => {
              setChosen(count);
              readAgain({ colors: count });
            }}
          />
        </Row>
        <Button variant="primary" onClick={onDone}>
          Done
        </Button>
      </Stack>
    </div>
  );
}
