import type { ReactNode } from 'react';
import styles from './NavTabs.module.css';

interface Props {
  readonly label: string;
  readonly tabs: readonly { readonly title: string; readonly href: string }[];
  readonly current: string;
}

/** The parts of one view, each with its own address. */
export function NavTabs({ label, tabs, current }: Props): ReactNode {
  return (
    <nav className={styles.tabs} aria-label={label}>
      {tabs.map(({ title, href }) => (
        <a key={title} href={href} aria-current={title === current ? 'true' : undefined}>
          {title}
        </a>
      ))}
    </nav>
  );
}
