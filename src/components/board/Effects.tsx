import { memo, type ReactNode } from 'react';
import { clearsGems, featsOf, type Frame } from '../../core/playback';
import { ClearEffects } from './ClearEffects';
import { Combo } from './Combo';
import styles from './Effects.module.css';

interface Props {
  readonly frame: Frame;
  readonly calm: boolean;
  readonly showSteered: boolean;
  /** What the plaque calls the link, in place of its feat. */
  readonly title?: string;
}

/** All that floats above the gems while a diff plays. */
export const Effects = memo(function Effects({
  frame,
  calm,
  showSteered,
  title,
}: Props): ReactNode {
  const { diff, beat, merged = false } = frame;
  const link = diff?.kind === 'link' && clearsGems(frame) && diff;
  const feats = link && !link.arcade && !merged ? featsOf(frame) : [];
  return (
    <div className={styles.layer} aria-hidden>
      {link && !merged && (
        <ClearEffects key={beat} diff={link} {...{ frame, feats, calm, showSteered }} />
      )}
      {link && link.points > 0 && (
        <Combo diff={link} feat={feats[0]} title={title} still={calm || merged} />
      )}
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
});
