import { memo, type ReactNode } from 'react';
import { clearsGems, bigMatchesOf, type Frame } from '../../core/playback';
import { ClearEffects } from './ClearEffects';
import { Combo } from './Combo';
import styles from './Effects.module.css';

interface Props {
  readonly frame: Frame;
  readonly reducedMotion: boolean;
  readonly showSteered: boolean;
  /** What the plaque calls the link, in place of its big match. */
  readonly title?: string;
}

/** All that floats above the gems while a diff plays. */
export const Effects = memo(function Effects({
  frame,
  reducedMotion,
  showSteered,
  title,
}: Props): ReactNode {
  const { diff, beat, merged = false } = frame;
  const link = diff?.kind === 'link' && clearsGems(frame) && diff;
  const matches = link && !link.arcade && !merged ? bigMatchesOf(frame) : [];
  return (
    <div className={styles.layer} aria-hidden>
      {link && !merged && (
        <ClearEffects key={beat} diff={link} {...{ frame, matches, reducedMotion, showSteered }} />
      )}
      {link && link.points > 0 && (
        <Combo diff={link} match={matches[0]} title={title} still={reducedMotion || merged} />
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
