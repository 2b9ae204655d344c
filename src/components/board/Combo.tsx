import * as m from 'framer-motion/m';
import type { ReactNode } from 'react';
import type { LinkDiff } from '../../core/playback';
import { cssVariables } from '../ui/classes';
import styles from './Combo.module.css';

interface Props {
  readonly diff: LinkDiff;
  /** What a move's first link is called, such as "Four in a row". */
  readonly name?: string;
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

const COMES_AND_GOES = {
  animate: { opacity: [0, 1], transition: { duration: 0.08 } },
  exit: { opacity: [1, 0], transition: { duration: 0.15 } },
};

const JUMP = { transform: ['scale(1.4)', 'scale(1)'], transition: { duration: 0.25 } };

/** A plaque outside the gems that names a match or counts a combo, while the rim warms link by link. */
export function Combo({ diff: { link, points, cleared }, name, still }: Props): ReactNode {
  const rank = Math.max(0, Math.min(link - 2, PRAISE.length - 1));
  const heat = cssVariables({ heat: rank / (PRAISE.length - 1) });
  // With flat scoring nothing is multiplied.
  const count = points > cleared.length ? `×${link}` : `of ${link}`;
  return (
    <>
      {rank > 0 && <div className={styles.rim} style={heat} />}
      <m.div className={styles.plaque} style={heat} {...COMES_AND_GOES}>
        {link < 2 ? (
          name
        ) : (
          <>
            Combo
            <m.b key={still ? 0 : link} animate={still ? undefined : JUMP}>
              {count}
            </m.b>
            <span>{PRAISE[rank]}</span>
          </>
        )}
      </m.div>
    </>
  );
}
