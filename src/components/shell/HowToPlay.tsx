import type { ReactNode } from 'react';
import { GemIcon } from '../gems/GemIcon';
import { Section } from '../ui/Layout';
import styles from './HowToPlay.module.css';

const KEYS: Record<string, readonly (readonly [keys: string, does: string])[]> = {
  'Keys on the board': [
    ['← ↑ ↓ →', 'Move around'],
    ['Enter Space', 'Pick up a gem; an arrow then swaps it'],
    ['Esc', 'Put it down'],
  ],
  'On the board, for screen readers': [
    ['w', 'Read this row'],
    ['c', 'Read this column'],
    ['s', 'Read the legal swaps'],
    ['m', 'Repeat the last message'],
  ],
  'Shortcuts in free play': [
    ['h', 'Hint'],
    ['a', 'Auto move'],
    ['u y', 'Undo, redo'],
    ['r', 'Restart with a new seed'],
  ],
  Elsewhere: [
    ['PgUp PgDn', 'Step through a move or a replay'],
    ['?', 'This help'],
  ],
};

export function HowToPlay(): ReactNode {
  return (
    <>
      <p className={styles.example} aria-hidden>
        {[3, 3, 2, 3].map((gem, i) => (
          <GemIcon key={i} gem={gem} decorative />
        ))}
        <span>→</span>
        {[3, 3, 3, 2].map((gem, i) => (
          <GemIcon key={i} gem={gem} decorative />
        ))}
      </p>
      <p>
        Swap two neighbors to line up three or more of a kind. Swipe a gem, or tap it and then its
        neighbor.
      </p>
      <p>
        Falling gems can line up again. That is a combo: gems count double in its second link,
        triple in its third, and so on. Tap to hurry it.
      </p>
      {Object.entries(KEYS).map(([title, list]) => (
        <Section key={title} title={title}>
          <dl className={styles.keys}>
            {list.map(([keys, does]) => (
              <div key={keys}>
                <dt>
                  {keys.split(' ').map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </dt>
                <dd>{does}</dd>
              </div>
            ))}
          </dl>
        </Section>
      ))}
    </>
  );
}
