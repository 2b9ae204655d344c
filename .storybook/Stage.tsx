import { MotionConfig } from 'framer-motion';
import { useLayoutEffect, type MouseEvent, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Notices } from '../src/app/Notices';
import { classes } from '../src/components/ui/classes';
import { WithMotion } from '../src/components/ui/motion';
import { parseAddress } from '../src/core/formats';
import { replaceAddress } from '../src/platform/navigation';
import type { ThemeName } from './themes';

interface Props {
  readonly theme: ThemeName;
  readonly reducedMotion: boolean;
  /** For a story that fills the screen. */
  readonly screen: boolean;
  /** False on a docs page, where many stories would each show the same notice. */
  readonly alone: boolean;
  readonly children: ReactNode;
}

/** Storybook would open a link in its own place. This changes only the story's address. */
function followInPlace(event: MouseEvent): void {
  const href = (event.target as Element).closest('a[href^="#"]')?.getAttribute('href');
  if (!href || event.defaultPrevented) return;
  event.preventDefault();
  const { path, params } = parseAddress(href);
  replaceAddress(path, params);
}

/** What every story stands on. */
export function Stage({ theme, reducedMotion, screen, alone, children }: Props): ReactNode {
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return (
    <MotionConfig reducedMotion={reducedMotion ? 'always' : 'never'}>
      <WithMotion>
        <div className={classes('stage', screen && 'screen')} onClick={followInPlace}>
          {children}
        </div>
        {alone && createPortal(<Notices />, document.body)}
      </WithMotion>
    </MotionConfig>
  );
}
