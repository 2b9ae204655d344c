import type { Decorator } from '@storybook/react-vite';

/** For components that fill whatever space they are given. */
export const boxed =
  (height: string, maxWidth = 'none'): Decorator =>
  (Story) => (
    <div style={{ width: '100%', height, maxWidth }}>
      <Story />
    </div>
  );
