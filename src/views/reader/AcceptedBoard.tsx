import { useState, type ReactNode } from 'react';
import { Button, NavButton } from '../../components/ui/Button';
import { Select } from '../../components/ui/Field';
import { Note, Row } from '../../components/ui/Layout';
import { Switch } from '../../components/ui/Switch';
import { colorsOn } from '../../core/detector/logBoard';
import { LIMITS, range } from '../../core/engine';
import { columnName, InputError, makeAddress, orRefusal, parseSetup } from '../../core/formats';
import { cropped, setupFieldsOf, swapsOn } from '../../core/reader/playable';
import type { Reading } from '../../core/reader/readBoard';
import { reopen, type Still } from '../../store/reader/reader';
import { BoardBesideNumbers } from './BoardBesideNumbers';

/** The ways on from a screenshot whose board has been accepted. */
export function AcceptedBoard(props: {
  readonly still: Still;
  readonly reading: Reading;
}): ReactNode {
  const { still, reading } = props;
  const { area, board } = reading;
  const [showsSwaps, setShowsSwaps] = useState(false);
  const [corner, setCorner] = useState({ cols: 0, rows: 0 });
  const part = cropped(board, corner.cols, corner.rows);
  const params = setupFieldsOf(part);
  const unplayable = orRefusal(() => parseSetup(params, '1'));
  const swaps = swapsOn(board);

  return (
    <BoardBesideNumbers
      {...{ area, board, reading }}
      pixels={still.pixels}
      swaps={showsSwaps ? swaps : undefined}
    >
      <p>One picture cannot show rigging: that takes a recording.</p>
      <Row fill>
        {(['cols', 'rows'] as const).map((side) => {
          const name = (at: number): string | number => (side === 'cols' ? columnName(at) : at + 1);
          return (
            board[side] > part[side] && (
              <Select
                key={side}
                label={`Our boards take ${part[side]} ${side === 'cols' ? 'columns' : 'rows'}`}
                options={range(board[side] - part[side] + 1).map((value) => ({
                  value,
                  label: `${name(value)} to ${name(value + part[side] - 1)}`,
                }))}
                value={corner[side]}
                onChange={(value) => setCorner({ ...corner, [side]: value })}
              />
            )
          );
        })}
      </Row>
      <Row fill>
        <NavButton variant="primary" icon="explain" href={makeAddress({ path: 'explain', params })}>
          Step through it
        </NavButton>
        {!(unplayable instanceof InputError) && (
          <NavButton icon="gem" href={makeAddress({ path: 'play', params })}>
            Play it
          </NavButton>
        )}
      </Row>
      <Switch
        label={`Mark the swaps that match (${swaps.length})`}
        checked={showsSwaps}
        onChange={setShowsSwaps}
      />
      {unplayable instanceof InputError && (
        <Note>Our rules cannot start a game on this board.</Note>
      )}
      {params.board?.includes('s') && (
        <Note>
          Other pieces{colorsOn(part).length > LIMITS.colors.max && ' and colors past the seventh'}{' '}
          become stones when you play it.
        </Note>
      )}
      <Row>
        <Button variant="quiet" icon="edit" onClick={() => reopen(still)}>
          Fix a cell
        </Button>
      </Row>
    </BoardBesideNumbers>
  );
}
