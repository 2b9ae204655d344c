import { m } from 'framer-motion';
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
      <m.span
        key={link}
        animate={
          calm ? {} : { transform: [`scale(1.5) rotate(${-4 - rank}deg)`, 'scale(1) rotate(0deg)'] }
        }
        transition={{ duration: 0.25, ease: 'backOut' }}
      >
        {count}
      </m.span>
      {PRAISE[rank]}
      {rank > 2 && '!'}
    </div>
  );
}
