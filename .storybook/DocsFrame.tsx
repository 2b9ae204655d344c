import { DocsContainer, type DocsContainerProps } from '@storybook/addon-docs/blocks';
import { useLayoutEffect, useSyncExternalStore } from 'react';
import type { PropsWithChildren, ReactNode } from 'react';
import { GLOBALS_UPDATED, SET_GLOBALS } from 'storybook/internal/core-events';
import { THEMES, type ThemeName } from './themes';

/** A docs page, in the theme that the toolbar has chosen. */
export default function DocsFrame(props: PropsWithChildren<DocsContainerProps>): ReactNode {
  const { channel } = props.context;
  const theme = useSyncExternalStore(
    (onChange) => {
      channel.on(GLOBALS_UPDATED, onChange);
      return () => channel.off(GLOBALS_UPDATED, onChange);
    },
    (): ThemeName => (channel.last(GLOBALS_UPDATED) ?? channel.last(SET_GLOBALS))[0].globals.theme,
  );
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return <DocsContainer {...props} theme={THEMES[theme]} />;
}
