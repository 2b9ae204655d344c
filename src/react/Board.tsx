import { useEffect, useState, useSyncExternalStore } from 'react';
import type { CSSProperties, ReactNode } from 'react';
import { Board as Tray } from '../components/board/Board';
import { RenderGem } from '../components/board/Gem';
import { sizeStyle } from '../components/board/grid';
import { StyleSheet } from '../components/gems/pictures';
import { classes } from '../components/ui/classes';
import { WithMotion } from '../components/ui/motion';
import type { Board as BoardState, Diff, Mark, Swap } from '../library/types.js';
import { createBoardStore } from '../store/player/boardStore';
import { systemClock } from '../platform/clock';
import styles from './styles.module.css';

export interface BoardProps {
  /** The board as it is now, after any `diffs`. */
  readonly board: BoardState;
  /** From `play`. They are animated if they lead to `board` from the board that was given before. */
  readonly diffs?: readonly Diff[];
  /** Any two neighbors, legal or not. Without it, the board is only for looking at. */
  readonly onSwap?: (swap: Swap) => void;
  /** The last of the `diffs` has been drawn. */
  readonly onRest?: () => void;
  /** A swap to point out. */
  readonly hint?: Swap | null;
  /** The default is 1. */
  readonly speed?: number;
  /** Draws a gem in a box that is 1em square. Where it gives nothing, the usual gem is drawn. */
  readonly renderGem?: (piece: { gem: number; mark: Mark }) => ReactNode;
  /** Its name for a screen reader. The default is "Board". */
  readonly label?: string;
  readonly className?: string;
  readonly style?: CSSProperties;
}

/** As text, so that a page needs no stylesheet and a bundler no setting. */
const CSS = Object.values(
  import.meta.glob<string>(['./*.module.css', '../components/board/**/*.module.css'], {
    query: '?inline',
    import: 'default',
    eager: true,
  }),
).join('');

/** The app's board, controlled: a board and diffs in, swaps out. */
export function Board({ className, style, renderGem, ...props }: BoardProps): ReactNode {
  return (
    <div
      className={classes(styles.board, className)}
      style={{ ...sizeStyle(props.board), ...style }}
      data-loaded-gems
    >
      <StyleSheet name="board" css={CSS} />
      <WithMotion>
        <RenderGem.Provider value={renderGem}>
          <PlayingTray {...props} />
        </RenderGem.Provider>
      </WithMotion>
    </div>
  );
}

/** Apart from `WithMotion`, which draws every gem again whenever it is drawn itself. */
function PlayingTray(props: BoardProps): ReactNode {
  const { board, onSwap, hint, label } = props;
  const [store] = useState(() => createBoardStore(board, systemClock));
  const { frame, shown, busy, selected, pressed, queued } = useSyncExternalStore(
    store.subscribe,
    store.getState,
    store.getState,
  );
  useEffect(() => store.follow(props));
  return (
    <Tray
      {...{ frame, busy, selected, pressed, queued, label }}
      described={shown}
      hint={busy ? null : hint}
      input={onSwap && store.input}
    />
  );
}
