import '../src/styles/base.css';
import './preview.css';
import type { DocsContainerProps } from '@storybook/addon-docs/blocks';
import type { Preview } from '@storybook/react-vite';
import { lazy, Suspense } from 'react';
import type { ArgTypesEnhancer, StrictArgTypes } from 'storybook/internal/types';
import { noticeQueue } from '../src/platform/notices';
import { Stage } from './Stage';
import { SYSTEM_THEME } from './themes';

const DocsFrame = lazy(() => import('./DocsFrame'));

/** A guessed control, such as "Set object" for a swap, can give a part what it cannot draw. */
const onlyDeclaredControls: ArgTypesEnhancer = ({ argTypes, initialArgs, parameters }) => {
  const hidden: StrictArgTypes = {};
  for (const name of Object.keys({ ...initialArgs, ...argTypes })) {
    if (argTypes[name]?.control && parameters.__isArgsStory) continue;
    hidden[name] = { name, control: false, table: { disable: true } };
  }
  return { ...argTypes, ...hidden };
};

const viewport = (name: string, width: number, height: number): object => ({
  name,
  styles: { width: `${width}px`, height: `${height}px` },
});

/** A menu in the toolbar. Each item is its value and its title. */
const menu = (description: string, icon: string, ...items: [string, string][]): object => ({
  description,
  toolbar: {
    icon,
    items: items.map(([value, title]) => ({ value, title })),
    dynamicTitle: false,
  },
});

const preview: Preview = {
  parameters: {
    layout: 'fullscreen',
    controls: { disableSaveFromUI: true },
    docs: {
      container: (props: DocsContainerProps) => (
        <Suspense>
          <DocsFrame {...props} />
        </Suspense>
      ),
    },
    viewport: {
      options: {
        phone: viewport('Small phone', 360, 640),
        sideways: viewport('Phone on its side', 640, 360),
        tablet: viewport('Tablet', 1024, 768),
      },
    },
    options: {
      storySort: {
        order: [
          'Play',
          'Step through',
          'Bias slider',
          'Gem',
          'In your own page',
          'About',
          'Board',
          ['Moves', 'At rest', 'Arcade moves'],
          'Rigging',
          'Screens',
          ['Settings', 'Explain', 'Parts of Explain', 'Levels'],
          'Interface',
          ['Scoreboard', 'Action bar', 'Line under the board'],
        ],
      },
    },
  },
  globalTypes: {
    theme: menu('Theme', 'sun', ['light', 'Light'], ['dark', 'Dark']),
    motion: menu('Motion', 'lightning', ['full', 'Full motion'], ['reduced', 'Reduced motion']),
  },
  // Left to itself, axe runs after every change of a control, and the next change waits for it.
  initialGlobals: { theme: SYSTEM_THEME, motion: 'full', a11y: { manual: true } },
  argTypesEnhancers: [onlyDeclaredControls],
  beforeEach: () => noticeQueue.setState({ notices: [] }),
  decorators: [
    (Story, { globals, parameters, viewMode }) => (
      <Stage
        theme={globals.theme}
        reducedMotion={globals.motion === 'reduced'}
        screen={parameters.screen === true}
        alone={viewMode !== 'docs'}
      >
        <Story />
      </Stage>
    ),
  ],
};

export default preview;
