import '../src/styles/base.css';
import type { Preview } from '@storybook/react-vite';
import { ForcedCalm } from '../src/components/ui/useCalm';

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
        <ForcedCalm value={globals.motion === 'reduced'}>
          <div style={{ padding: '1rem', background: 'var(--page)', color: 'var(--ink)' }}>
            <Story />
          </div>
        </ForcedCalm>
      );
    },
  ],
};

export default preview;
