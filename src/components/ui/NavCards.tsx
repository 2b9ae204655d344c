import type { ReactNode } from 'react';
import { COLOR_NAMES } from '../../core/engine';
import { GemIcon } from '../gems/GemIcon';
import styles from './NavCards.module.css';

interface Props {
  readonly label: string;
  readonly links: readonly {
    readonly title: string;
    readonly note: string;
    readonly href: string;
  }[];
}

export function NavCards({ label, links }: Props): ReactNode {
  return (
    <ul className={styles.cards} aria-label={label}>
      {links.map(({ title, note, href }, i) => (
        <li key={href}>
          <a href={href}>
            <GemIcon gem={i % COLOR_NAMES.length} decorative />
            <span>
              <b>{title}</b> <small>{note}</small>
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
