import type { ReactNode } from 'react';
import type { BigMatch, LinkDiff } from '../../core/playback';
import { classes, cssVariables } from '../ui/classes';
import styles from './Combo.module.css';

interface Props {
  readonly diff: LinkDiff;
  readonly match?: BigMatch;
  readonly title?: string;
  /** Whether the count only changes, and does not jump. */
  readonly still: boolean;
}

const PRAISE = [
  'Nice',
  'Lovely',
  'Sparkling',
  'Brilliant!',
  'Dazzling!',
  'Flawless!',
  'Priceless!',
];

const BIG_MATCHES: Record<BigMatch['kind'], string> = {
  four: 'Four in a row',
  five: 'Five in a row!',
  ell: 'L shape',
  tee: 'T shape',
  cross: 'A cross!',
};

/** A plaque outside the gems that names a big match or counts a combo, while the rim warms link by link. */
export function Combo({
  diff: { link, points, cleared },
  match,
  title = match && BIG_MATCHES[match.kind],
  still,
}: Props): ReactNode {
  if (link < 2) return title && <div className={styles.plaque}>{title}</div>;
  const rank = Math.min(link - 2, PRAISE.length - 1);
  const heat = cssVariables({ heat: rank / (PRAISE.length - 1) });
  // With flat scoring nothing is multiplied.
  const count = points > cleared.length ? `×${link}` : `of ${link}`;
  return (
    <>
      {rank > 0 && <div className={styles.rim} style={heat} />}
      <div className={styles.plaque} style={heat}>
        Combo
        <b key={still ? 0 : link} className={classes(!still && styles.jumping)}>
          {count}
        </b>
        <span>{PRAISE[rank]}</span>
      </div>
    </>
  );
}
