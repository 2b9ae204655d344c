import '../src/styles/base.css';
import type { Preview } from '@storybook/react-vite';
import { MotionConfig } from 'framer-motion';
import { MotionProvider } from '../src/components/ui/MotionProvider';

const preview: Preview = {
  tags: ['autodocs'],
  parameters: { options: { storySort: { order: ['Introduction', 'Board'] } } },
  globalTypes: {
    theme: { toolbar: { title: 'Theme', items: ['light', 'dark'], dynamicTitle: true } },
    motion: { toolbar: { title: 'Motion', items: ['full', 'reduced'], dynamicTitle: true } },
  },
  initialGlobals: { theme: 'light', motion: 'full' },
  decorators: [
    (Story, { globals }) => {
      document.documentElement.dataset.theme = globals.theme;
      return (
        <MotionProvider>
          <MotionConfig reducedMotion={globals.motion === 'reduced' ? 'always' : 'never'}>
            <div style={{ padding: '1rem', background: 'var(--page)', color: 'var(--ink)' }}>
              <Story />
            </div>
          </MotionConfig>
        </MotionProvider>
      );
    },
  ],
};

export default preview;
