import type { ReactNode } from 'react';
import type { LinkDiff } from '../../core/playback';
import { cssVariables } from '../ui/classes';
import styles from './Effects.module.css';

interface Props {
  readonly diff: LinkDiff;
  readonly calm: boolean;
}

const PRAISE = ['Nice', 'Lovely', 'Sparkling', 'Brilliant', 'Dazzling', 'Flawless', 'Priceless'];

/** The multiplier, which grows bigger and hotter with each link. */
export function Combo({ diff: { link, points, cleared }, calm }: Props): ReactNode {
  const rank = Math.min(link - 2, PRAISE.length - 1);
  // With flat scoring nothing is multiplied.
  const count = points > cleared.length ? `×${link}` : `${link} links`;
  return (
    <div className={styles.combo} style={cssVariables({ heat: rank / (PRAISE.length - 1) })}>
      <span key={calm ? 0 : link}>{count}</span>
      {PRAISE[rank]}
      {rank > 2 && '!'}
    </div>
  );
}
