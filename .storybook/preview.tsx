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

/** A menu in the toolbar. Each item is its value, its title and its icon. */
const menu = (description: string, ...items: [string, string, string][]): object => ({
  description,
  toolbar: {
    items: items.map(([value, title, icon]) => ({ value, title, icon })),
    dynamicTitle: true,
  },
});

const preview: Preview = {
  tags: ['autodocs'],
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
          'Start here',
          ['In your own page', 'Playable board', 'Beside a live board', 'Stepper', 'About'],
          'Board',
          ['Moves', 'At rest', 'Gems'],
          'Arcade',
          ['Moves', 'At rest', 'Stepper'],
          'Rigging',
          ['Dealers', 'Steered gem', 'Luck or rigging', 'Your own dealer'],
          'Other views',
          ['Explain', 'Levels', 'Editor', 'Lab'],
          'Interface',
          ['Scoreboard', 'Action bar', 'Line under the board', 'Ruleset switch', 'Shell'],
        ],
      },
    },
  },
  globalTypes: {
    theme: menu('Theme', ['light', 'Light', 'sun'], ['dark', 'Dark', 'moon']),
    motion: menu(
      'Motion',
      ['full', 'Full motion', 'lightning'],
      ['reduced', 'Reduced motion', 'lightningoff'],
    ),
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
