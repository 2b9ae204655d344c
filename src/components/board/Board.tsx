import { useEffect, useId, useRef, useState, type ReactNode, type RefObject } from 'react';
import { GAP, type Board as BoardState, type Cell, type Swap } from '../../core/engine';
import { boardOf, countsAsFlash, type BoardInput, type Frame } from '../../core/playback';
import { GemBitmaps } from '../gems/GemBitmaps';
import { GemStyles, PICTURES } from '../gems/pictures';
import { classes } from '../ui/classes';
import { useReducedMotion } from '../ui/motion';
import styles from './Board.module.css';
import { Cells } from './Cells';
import { onGridKey, sizeStyle, type Pointing } from './grid';
import { Cover } from './Cover';
import { Effects } from './Effects';
import { Gems } from './Gems';
import { PairMark } from './PairMark';
import { useArcadeArt } from './useArcadeArt';
import { useBoardPointer } from './useBoardPointer';

export interface BoardProps extends Pointing {
  readonly frame: Frame;
  readonly label?: string;
  /** True from the input that starts a move until its last animation ends. */
  readonly busy?: boolean;
  readonly selected?: Cell | null;
  readonly pressed?: Cell | null;
  readonly hint?: Swap | null;
  readonly queued?: Swap | null;
  /** Shows each gem's number on it. */
  readonly numbered?: boolean;
  /** Whether to draw the dealer's marks that pieces carry. */
  readonly showSteered?: boolean;
  /** What the cells are named after, if not the frame. It keeps a screen reader quiet in a cascade. */
  readonly described?: BoardState;
  /** A key that the board has no use for itself. */
  readonly onKey?: (key: string, cell: Cell) => void;
  /** Without it, the board is only for looking at. */
  readonly input?: BoardInput;
  /** Drawn over the cells, where 1em is one cell. */
  readonly children?: ReactNode;
}

/** The tray of gems. It fills the space that its parent gives it, and keeps its cells square. */
export function Board(props: BoardProps): ReactNode {
  const {
    frame,
    label = 'Board',
    busy = false,
    numbered = false,
    showSteered = true,
    input,
  } = props;
  const { selected = null, pressed = null, hint, queued, highlighted, lit, onPoint } = props;
  const { shape: size, diff, cover } = frame;
  // Links that are drawn as one count once.
  const clears = useCountOf(cover ? cover.clears && cover : countsAsFlash(frame) && diff);
  const covers = useCountOf(cover);
  const board = props.described ?? boardOf(frame);
  const arcade = useArcadeArt(size.ruleset === 'arcade');
  // Without its art, a special would pass for a plain gem.
  const isReady = size.ruleset !== 'arcade' || arcade !== undefined;
  const outline = arcade?.outlineOf(frame);
  const reducedMotion = useReducedMotion();
  const pointer = useBoardPointer(size, input);
  const [lastFocused, setFocused] = useState<Cell>(() =>
    board.gems.findIndex((gem) => gem !== GAP),
  );
  const focused = Math.max(0, Math.min(lastFocused, board.gems.length - 1));
  const id = useId();
  const grid = useRef<HTMLDivElement>(null);
  const cell = useCellSize(grid, size.cols);
  // Bitmaps and a layer per gem pay only on a board that moves.
  const lively = input !== undefined || frame.beat > 0;

  return (
    <div className={styles.fit} style={sizeStyle(size)}>
      <GemStyles />
      {arcade && <arcade.Styles />}
      {lively && cell.devicePixels > 0 && (
        <GemBitmaps
          within={id}
          pixels={cell.devicePixels}
          pictures={arcade?.pictures ?? PICTURES}
        />
      )}
      <div className={classes(styles.tray, outline && styles.shaped, !isReady && styles.unready)}>
        <div
          ref={grid}
          id={id}
          className={classes(styles.grid, lively && styles.lively, cover && styles.covered)}
          style={{ fontSize: cell.cssPixels || undefined }}
          role="grid"
          aria-label={label}
          aria-busy={busy || !isReady}
          data-clears={clears}
          aria-readonly={input ? undefined : true}
          onKeyDown={(event) =>
            onGridKey(event, { size, focused, selected, input, onKey: props.onKey })
          }
          {...pointer}
        >
          <Cells
            {...{ board, selected, focused, highlighted, lit, onPoint }}
            onFocus={setFocused}
          />
          {arcade && <arcade.Under {...{ frame, reducedMotion }} />}
          <Gems
            {...{ frame, reducedMotion, numbered, showSteered, outline }}
            arcadeKeyframesOf={arcade?.keyframesOf}
            lifted={[selected, pressed]}
            hinted={hint ?? []}
          />
          {cover && <Cover key={covers} {...{ cover, reducedMotion, showSteered }} />}
          {arcade && <arcade.Over {...{ frame, reducedMotion }} />}
          {hint && <PairMark size={size} pair={hint} kind="hint" />}
          {queued && <PairMark size={size} pair={queued} kind="queued" />}
          {diff?.kind === 'refuse' && <PairMark size={size} pair={diff.pair} kind="refused" />}
          <Effects {...{ frame, reducedMotion, showSteered }} title={arcade?.titleOf(frame)} />
          {props.children}
        </div>
      </div>
    </div>
  );
}

/** How many different things it has been given, one after another. */
function useCountOf(thing: object | false | null | undefined): number {
  const [seen, setSeen] = useState({ thing, count: 0 });
  if (thing !== seen.thing) setSeen({ thing, count: seen.count + (thing ? 1 : 0) });
  return seen.count;
}

interface CellSize {
  readonly cssPixels: number;
  /** With the screen's density and any zoom. */
  readonly devicePixels: number;
}

/** How wide a grid's cells are drawn, once that is known. */
function useCellSize(grid: RefObject<HTMLElement | null>, cols: number): CellSize {
  const [cssPixels, setCssPixels] = useState(0);
  const [density, setDensity] = useState(1);

  useEffect(() => {
    const element = grid.current as HTMLElement;
    function measure(): void {
      setCssPixels(element.offsetWidth / cols);
      setDensity(devicePixelRatio * (window.visualViewport?.scale ?? 1));
    }
    measure();
    const resizes = new ResizeObserver(measure);
    resizes.observe(element);
    const listening = new AbortController();
    const { signal } = listening;
    // A pinch, and a move to another screen, leave the layout as it is.
    window.visualViewport?.addEventListener('resize', measure, { signal });
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', measure, {
      signal,
    });
    return () => {
      resizes.disconnect();
      listening.abort();
    };
  }, [grid, cols, density]);

  return { cssPixels, devicePixels: Math.round(cssPixels * density) };
}
