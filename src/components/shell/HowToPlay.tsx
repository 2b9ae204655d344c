import type { ReactNode } from 'react';
import { INTRODUCTIONS } from '../../core/words';
import { GemIcon } from '../gems/GemIcon';
import { classOf } from '../gems/pictures';
import { Fold, Note, Section } from '../ui/Layout';
import { useMediaQuery } from '../ui/useMediaQuery';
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
    ['s', 'Read the possible swaps'],
    ['m', 'Repeat the last message'],
  ],
  'Shortcuts in free play': [
    ['h', 'Hint'],
    ['a', 'Auto move'],
    ['u y', 'Undo, redo'],
    ['r', 'Restart on a new board'],
  ],
  Elsewhere: [
    ['PgUp PgDn', 'Step through a move or a replay'],
    ['?', 'This help'],
  ],
};

export function HowToPlay({ children }: { readonly children?: ReactNode }): ReactNode {
  const hasKeyboard = useMediaQuery('(hover: hover) and (min-width: 36rem)');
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
        Swap two neighbors to match three or more of a kind in a line. Swipe a gem, or tap it and
        then its neighbor.
      </p>
      <p>
        Falling gems can match again. That is a combo: gems count double in its second match, triple
        in its third, and so on. Tap to hurry it.
      </p>
      <Section title="The dealer">
        <p>
          Someone has to pick each new gem. A fair dealer gives every color the same chance. Drag
          the slider to give it a bias, for you or against you. Settings has more dealers.
        </p>
        <ul className={styles.marks}>
          <li>
            <span className={classOf('gem-3 favored')} /> The dealer planted this gem.
          </li>
          <li>
            <span className={classOf('gem-1 withheld')} /> It held back a color that would have
            matched here.
          </li>
        </ul>
      </Section>
      <Fold title="The arcade rules">
        <p>
          Four in a line make a stripe, an L or a T makes a blast, and five in a line make a prism.
        </p>
        {Object.values(INTRODUCTIONS).map((line) => (
          <Note key={line}>{line}</Note>
        ))}
      </Fold>
      <Fold title="With a keyboard" open={hasKeyboard}>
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
        {children}
      </Fold>
    </>
  );
}
