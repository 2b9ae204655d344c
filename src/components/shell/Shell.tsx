import type { MouseEvent, ReactNode } from 'react';
import { parseAddress, type Address } from '../../core/formats';
import { GemIcon } from '../gems/GemIcon';
import { Icon, type IconName } from '../ui/Icon';
import styles from './Shell.module.css';

export interface Destination {
  readonly path: string;
  readonly title: string;
  readonly icon: IconName;
}

interface Props {
  readonly destinations: readonly Destination[];
  readonly current: string;
  /** The destination that the current page belongs under, where it is none itself. */
  readonly under?: string;
  /** The small buttons that every view shares. */
  readonly tools: ReactNode;
  readonly children: ReactNode;
}

/** The frame around every view. Its links are a tab bar on a phone, and a rail on its side. */
export function Shell({ destinations, current, under, tools, children }: Props): ReactNode {
  return (
    <div className={styles.shell}>
      <header className={styles.header}>
        <a className={styles.wordmark} href="#/play" aria-label="Loaded Gems">
          <GemIcon gem={0} decorative />
          <span>
            Loaded <b>Gems</b>
          </span>
        </a>
        <div className={styles.tools}>{tools}</div>
      </header>
      {destinations.length > 1 && (
        <nav className={styles.nav} aria-label="Views">
          {destinations.map(({ path, title, icon }) => (
            <a
              key={path}
              href={`#/${path}`}
              aria-current={path === current ? 'page' : path === under || undefined}
            >
              <Icon name={icon} />
              <span>{title}</span>
            </a>
          ))}
        </nav>
      )}
      <main key={current} className={styles.main} tabIndex={-1}>
        {children}
      </main>
    </div>
  );
}

interface EmbedProps extends Pick<Props, 'tools' | 'children'> {
  /** The address of the same view in the whole app. */
  readonly fullApp: string;
  /** Follows the view's own links, in place of the browser. */
  readonly onLink: (address: Address) => void;
}

/** One view alone, for a frame on another site. */
export function EmbedShell({ fullApp, tools, onLink, children }: EmbedProps): ReactNode {
  function follow(event: MouseEvent): void {
    const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="#"]');
    if (!link) return;
    event.preventDefault();
    onLink(parseAddress(link.hash));
  }
  return (
    <div className={styles.embed} onClick={follow}>
      <main className={styles.main} tabIndex={-1}>
        {children}
      </main>
      <footer>
        <a href={fullApp} target="_blank" rel="noopener">
          <GemIcon gem={0} decorative /> Open in Loaded Gems
        </a>
        {tools}
      </footer>
    </div>
  );
}

/** Stands in for a view whose code is on its way. It shows only once that takes a while. */
export const Loading = (): ReactNode => (
  <p className={styles.loading} role="status">
    <GemIcon gem={3} decorative /> Loading…
  </p>
);
