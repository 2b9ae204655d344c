import type { ComponentProps, ReactNode } from 'react';
import { sizeStyle } from '../../components/board/grid';
import { NumberGrid } from '../../components/explain/NumberGrid';
import { BoardPicture } from '../../components/reader/BoardPicture';
import { Stack } from '../../components/ui/Layout';
import { logSign } from '../../core/detector/logBoard';
import type { Gem } from '../../core/engine';
import { meanColorOf } from '../../core/reader/cells';
import type { Reading } from '../../core/reader/readBoard';
import styles from './ReaderView.module.css';

/** The color that a number stands for in this picture. */
export function tintOf({ board, images }: Reading, gem: Gem): string {
  const cell = board.gems.indexOf(gem);
  return gem < 0 || cell < 0 ? 'transparent' : `lab(${meanColorOf(images[cell]).join(' ')})`;
}

interface Props extends ComponentProps<typeof BoardPicture> {
  /** Says what color each number is. */
  readonly reading: Reading;
  /** The controls. */
  readonly children: ReactNode;
}

export function BoardBesideNumbers({ reading, children, ...picture }: Props): ReactNode {
  const { board, doubtful, selected, swaps, onCell } = picture;
  return (
    <div className={styles.pair}>
      <div className={styles.picture}>
        <BoardPicture {...picture} />
      </div>
      <div className={styles.numbers} style={sizeStyle(board)}>
        <NumberGrid
          board={board}
          lookOf={(gem) => ({ text: logSign(gem), tint: tintOf(reading, gem) })}
          highlighted={doubtful ?? swaps?.flat()}
          lit={selected}
          onPick={onCell}
        />
      </div>
      <Stack>{children}</Stack>
    </div>
  );
}
