import { useState, type ReactNode } from 'react';
import { Board as BoardView } from '../../../components/board/Board';
import { SHAPE_FIELDS } from '../../../components/board/shapeFields';
import { Palette } from '../../../components/explain/Palette';
import { Button } from '../../../components/ui/Button';
import { optionsOf } from '../../../components/ui/Choice';
import { Select, TextArea } from '../../../components/ui/Field';
import { Problem, Row } from '../../../components/ui/Layout';
import { Sheet } from '../../../components/ui/Sheet';
import { cellAt, colOf, HOLE, range, rowOf, withGems } from '../../../core/engine';
import type { Board, Cell, Gem, Shape } from '../../../core/engine';
import { InputError, makeBoardText, orRefusal, parseBoard } from '../../../core/formats';
import { stillFrame } from '../../../core/playback';

interface Props {
  readonly initial: Board;
  readonly onDone: (board: Board) => void;
  readonly onClose: () => void;
}

/** Keeps the gems that still fit. New cells, and colors that are gone, become holes. */
function reshaped(board: Board, shape: Shape): Board {
  const gems = range(shape.cols * shape.rows).map((cell) => {
    const [col, row] = [colOf(shape, cell), rowOf(shape, cell)];
    const gem = col < board.cols && row < board.rows ? board.gems[cellAt(board, col, row)] : HOLE;
    return gem < shape.colors ? gem : HOLE;
  });
  return withGems(shape, gems);
}

/** Paint a board, or type or paste it. The picture and the text follow each other. */
export function BoardEditor({ initial, onDone, onClose }: Props): ReactNode {
  const [draft, setDraft] = useState<{
    board: Board;
    text: string;
    problem: string;
    note?: string;
  }>({ board: initial, text: makeBoardText(initial, '\n'), problem: '' });
  const [brush, setBrush] = useState<Gem>(0);
  const { board, text, problem } = draft;

  const show = (next: Board): void =>
    setDraft({ board: next, text: makeBoardText(next, '\n'), problem: '' });
  const paint = (cell: Cell): void =>
    show(withGems(board, board.gems.with(cell, Math.min(brush, board.colors - 1))));

  function type(typed: string): void {
    const notes: string[] = [];
    const parsed = orRefusal(() => parseBoard(typed, undefined, (note) => notes.push(note)));
    if (parsed instanceof InputError)
      return setDraft({ board, text: typed, problem: parsed.message });
    const colors = Math.max(board.colors, Math.max(...parsed.gems) + 1);
    setDraft({ board: { ...parsed, colors }, text: typed, problem: '', note: notes.join(' ') });
  }

  return (
    <Sheet title="Edit the board" onClose={onClose}>
      <Palette colors={board.colors} brush={brush} onChange={setBrush} />
      <div style={{ height: 'min(19rem, 42dvh)' }}>
        <BoardView
          label="Board to paint"
          frame={stillFrame(board)}
          input={{ press: paint, tap: paint, swipe: paint }}
        />
      </div>
      <Button variant="primary" disabled={problem !== ''} onClick={() => onDone(board)}>
        Use this board
      </Button>
      <Row>
        {SHAPE_FIELDS.map(({ name, label, counts }) => (
          <Select
            key={name}
            label={label}
            options={optionsOf(counts)}
            value={board[name]}
            onChange={(count) => show(reshaped(board, { ...board, [name]: count }))}
          />
        ))}
      </Row>
      <TextArea
        label="Or type or paste it"
        note={
          problem ? (
            <Problem>{problem}</Problem>
          ) : (
            draft.note || 'One row per line, a digit per gem, and a dot for a hole.'
          )
        }
        rows={board.rows}
        value={text}
        aria-invalid={problem !== ''}
        onChange={(event) => type(event.target.value)}
      />
    </Sheet>
  );
}
