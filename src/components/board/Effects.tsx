import type { ReactNode } from 'react';
import type { Frame } from '../../core/playback';
import { ClearEffects } from './ClearEffects';
import { Combo } from './Combo';
import styles from './Effects.module.css';

interface Props {
  readonly frame: Frame;
  readonly calm: boolean;
  readonly showSteered: boolean;
}

/** All that floats above the gems while a diff plays. */
export function Effects({ frame, calm }: Props): ReactNode {
  const { diff, beat } = frame;
  const clears = diff?.kind === 'link' && diff.cleared.length > 0;
  return (
    <div className={styles.layer} aria-hidden>
      {clears && !frame.merged && <ClearEffects key={beat} frame={frame} diff={diff} calm={calm} />}
      {clears && diff.link >= 2 && diff.points > 0 && <Combo diff={diff} calm={calm} />}
      {diff?.kind === 'reshuffle' && (
        <div className={styles.banner}>
          No swaps left
          <small>
            Reshuffling{diff.recolored.length > 0 && `, with ${diff.recolored.length} recolored`}
          </small>
        </div>
      )}
    </div>
  );
}
