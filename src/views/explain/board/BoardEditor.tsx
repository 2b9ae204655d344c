import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { SHAPE_FIELDS } from '../../../components/board/grid';
import { RulesetSwitch } from '../../../components/hud/RulesetSwitch';
import { PaintBoard } from '../../../components/paint/PaintBoard';
import { brushesFor, Palette } from '../../../components/paint/Palette';
import { Button, NavButton } from '../../../components/ui/Button';
import { optionsOf } from '../../../components/ui/Choice';
import { Select, TextArea } from '../../../components/ui/Field';
import { Problem, Row } from '../../../components/ui/Layout';
import { Sheet } from '../../../components/ui/Sheet';
import { paint, paintedBoard, paintingOf, underRuleset } from '../../../core/editor/painting';
import type { Painting } from '../../../core/editor/painting';
import { MARKS, type Board, type Cell, type RulesetName } from '../../../core/engine';
import {
  DEFAULT_COLORS,
  InputError,
  makeBoardText,
  MAX_BOARD_TEXT,
  orRefusal,
  parseBoardUnder,
} from '../../../core/formats';
import type { Address } from '../../../core/formats';
import { savedPainting, isPaintedAt } from '../../../store/explain/saved';
import type { KeptPainting } from '../../../store/explain/format';
import styles from './BoardEditor.module.css';

interface Props {
  readonly initial: Board;
  /** The address of the stepper beneath. A painting that was begun there is taken up again. */
  readonly params: Address['params'];
  readonly onDone: (board: Board) => void;
  readonly onClose: () => void;
}

const MARK_KEY = Object.values(MARKS)
  .filter(({ letter }) => letter)
  .map(({ letter, name }) => `${letter} (${name})`)
  .join(', ');

const HOW_TO_TYPE = {
  classic: 'One row per line, a digit per gem, and a dot for a hole.',
  arcade: `One row per line. A cell is a digit, p (prism), x (crate), s (stone), _ (gap) or a dot (hole). After a digit: ${MARK_KEY}. Last: j or jj (jelly).`,
};

/** A seventh color that is on the board may be there only because it was typed. */
const leastColorsOf = ({ colors, gems }: Board): number =>
  gems.includes(DEFAULT_COLORS) ? DEFAULT_COLORS : colors;

/** Paint a board, or type or paste it. The picture and the text follow each other. */
export function BoardEditor({ initial, params, onDone, onClose }: Props): ReactNode {
  const kept = useStore(savedPainting).painting;
  const draftOf = (painting?: KeptPainting): KeptPainting =>
    painting && isPaintedAt(painting, params) ? painting : { ...paintingOf(initial), params };
  const draft = draftOf(kept);
  // What the draft took the place of, so that one press never loses a painting.
  const [spare, setSpare] = useState(draft === kept ? undefined : kept);
  const [chosenBrush, setBrush] = useState('red');
  const [chosenColors, setColors] = useState(() => leastColorsOf(paintedBoard(draft)));

  const board = paintedBoard(draft);
  const brushes = brushesFor(board);
  const brush = chosenBrush in brushes ? chosenBrush : 'red';
  const { typed } = draft;
  const notes: string[] = [];
  const read = orRefusal(
    () =>
      typed === undefined ||
      parseBoardUnder(board.ruleset, typed, undefined, (note) => notes.push(note)),
  );
  const problem = read instanceof InputError ? read.message : '';

  const isUntouched =
    typed === undefined &&
    board.ruleset === initial.ruleset &&
    makeBoardText(board) === makeBoardText(initial);

  const keep = ({ shape, canvas, marks, jelly }: Painting, typed?: string): void =>
    savedPainting.setState({ painting: { shape, canvas, marks, jelly, params, typed } });

  const colorsFor = ({ gems }: Board): number => Math.max(chosenColors, Math.max(...gems) + 1);

  function replaceDraft(next: KeptPainting): void {
    if (draft === kept) setSpare(draft);
    setColors(leastColorsOf(paintedBoard(next)));
    keep(next, next.typed);
  }

  function stroke(cells: readonly Cell[]): void {
    // A stroke can come before the one before it is drawn.
    const latest = draftOf(savedPainting.getState().painting);
    const painted = paint(latest, cells, brushes[brush]);
    const after = paintedBoard(painted);
    if (makeBoardText(after) === makeBoardText(paintedBoard(latest))) return;
    keep({ ...painted, shape: { ...painted.shape, colors: colorsFor(after) } });
  }

  function type(text: string, over = draft): void {
    // One character too many is enough to be refused for it, and keeps the stored text small.
    const typed = text.slice(0, MAX_BOARD_TEXT + 1);
    const parsed = orRefusal(() => parseBoardUnder(over.shape.ruleset, typed));
    if (parsed instanceof InputError) return keep(over, typed);
    keep(paintingOf({ ...parsed, colors: colorsFor(parsed) }), typed);
  }

  function chooseRules(ruleset: RulesetName): void {
    const next = underRuleset(draft, ruleset);
    // Text that one ruleset refused, or had to guess at, may be meant for the other.
    if (typed !== undefined && (problem || notes.length > 0)) type(typed, next);
    else keep(next);
  }

  return (
    <Sheet title="Edit the board" onClose={onClose}>
      <div className={styles.columns}>
        <div className={styles.painter}>
          <RulesetSwitch ruleset={board.ruleset} onChange={chooseRules} />
          <Palette brushes={brushes} brush={brush} onChange={setBrush} />
          <div className={styles.board}>
            <PaintBoard board={board} onPaint={stroke} />
          </div>
        </div>
        <div className={styles.fields}>
          <Row>
            {SHAPE_FIELDS.map(({ name, label, counts }) => (
              <Select
                key={name}
                label={label}
                options={optionsOf(counts)}
                value={board[name]}
                onChange={(count) => {
                  if (name === 'colors') setColors(count);
                  keep({ ...draft, shape: { ...draft.shape, [name]: count } });
                }}
              />
            ))}
          </Row>
          <TextArea
            label="Or type or paste it"
            note={notes.join(' ') || HOW_TO_TYPE[board.ruleset ?? 'classic']}
            rows={board.rows}
            value={draft.typed ?? makeBoardText(board, '\n')}
            aria-invalid={problem !== ''}
            onChange={(event) => type(event.target.value)}
          />
          <Row>
            <Button
              icon="restart"
              disabled={isUntouched}
              onClick={() => replaceDraft({ ...paintingOf(initial), params })}
            >
              Undo all changes
            </Button>
            <NavButton icon="search" href="#/read">
              From a screenshot
            </NavButton>
            {spare && (
              <Button icon="undo" onClick={() => replaceDraft(spare)}>
                Bring back my last painting
              </Button>
            )}
          </Row>
        </div>
      </div>
      <div className={styles.foot}>
        {problem && <Problem>{problem}</Problem>}
        <Button variant="primary" disabled={problem !== ''} onClick={() => onDone(board)}>
          Use this board
        </Button>
      </div>
    </Sheet>
  );
}
