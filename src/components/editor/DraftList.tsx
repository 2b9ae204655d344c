import { useMemo, useRef, type ReactNode, type Ref } from 'react';
import { faultOf } from '../../core/editor/draft';
import { escapeControls } from '../../core/formats';
import type { Level } from '../../core/levels';
import { IconButton } from '../ui/Button';
import styles from './DraftList.module.css';
import { LevelButton } from './LevelButton';

interface Props {
  readonly levels: readonly Level[];
  readonly open: number;
  readonly openRow?: Ref<HTMLLIElement>;
  readonly onOpen: (at: number) => void;
  readonly onMove: (from: number, to: number) => void;
  readonly onRemove: (at: number) => void;
}

/** The levels of a set, to open, order and delete. */
export function DraftList({ levels, open, openRow, onOpen, onMove, onRemove }: Props): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  const faults = useMemo(() => levels.map(faultOf), [levels]);

  /** The focus goes with the level, so that a key can move it again. */
  function move(from: number, to: number, way: 'up' | 'down'): void {
    if (to < 0 || to >= levels.length) return;
    onMove(from, to);
    list.current?.children[to].querySelector<HTMLElement>(`[data-way=${way}]`)?.focus();
  }

  return (
    <ol ref={list} className={styles.list} aria-label="Levels of the set">
      {levels.map((level, i) => {
        const name = escapeControls(level.name);
        return (
          <li key={i} ref={i === open ? openRow : undefined}>
            <LevelButton
              level={level}
              number={i + 1}
              isCurrent={i === open}
              cannotStart={faults[i].problem !== undefined}
              onClick={() => onOpen(i)}
            />
            <IconButton
              icon="previous"
              label={`Move ${name} up`}
              data-way="up"
              aria-disabled={i === 0}
              onClick={() => move(i, i - 1, 'up')}
            />
            <IconButton
              icon="next"
              label={`Move ${name} down`}
              data-way="down"
              aria-disabled={i === levels.length - 1}
              onClick={() => move(i, i + 1, 'down')}
            />
            <IconButton icon="close" label={`Delete ${name}`} onClick={() => onRemove(i)} />
          </li>
        );
      })}
    </ol>
  );
}
