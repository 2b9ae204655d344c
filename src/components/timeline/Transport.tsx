import type { ReactNode } from 'react';
import { Button, IconButton } from '../ui/Button';
import styles from './Transport.module.css';

interface Props {
  /** What one position on the timeline is: "step" or "move". */
  readonly unit: string;
  readonly cursor: number;
  readonly last: number;
  /** Says where the cursor is, to a screen reader. */
  readonly position: string;
  readonly playing: boolean;
  readonly onSeek: (cursor: number) => void;
  readonly onPlaying: (playing: boolean) => void;
  /** Buttons that stand with Previous and Next. */
  readonly beside?: ReactNode;
  /** Settings that stand with the scrubber. */
  readonly children?: ReactNode;
}

/** Previous, play, next, and a timeline to scrub. */
export function Transport(props: Props): ReactNode {
  const { unit, cursor, last, position, playing, onSeek, onPlaying, beside, children } = props;
  return (
    <div className={styles.transport}>
      <div className={styles.buttons}>
        {beside}
        <IconButton
          variant="plain"
          icon="previous"
          label={`Previous ${unit}`}
          disabled={cursor === 0}
          onClick={() => onSeek(cursor - 1)}
        />
        <IconButton
          variant="plain"
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause' : 'Play'}
          disabled={last === 0}
          onClick={() => onPlaying(!playing)}
        />
        <Button
          variant="primary"
          icon="next"
          className={styles.next}
          aria-label={`Next ${unit}`}
          disabled={cursor === last}
          onClick={() => onSeek(cursor + 1)}
        >
          Next
        </Button>
      </div>
      <div className={styles.scrubber} data-empty={last === 0 || undefined}>
        <label className={styles.timeline}>
          <input
            type="range"
            aria-label="Timeline"
            aria-valuetext={position}
            max={last}
            value={cursor}
            onChange={(event) => onSeek(event.target.valueAsNumber)}
          />
          <span aria-hidden>{`${cursor}/${last}`}</span>
        </label>
        {children}
      </div>
    </div>
  );
}
