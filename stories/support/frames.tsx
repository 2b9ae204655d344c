import type { Decorator } from '@storybook/react-vite';

/** For components that fill whatever space they are given. */
export const boxed =
  (height: string, maxWidth = 'none'): Decorator =>
  (Story) => (
    <div style={{ width: '100%', height, maxWidth }}>
      <Story />
    </div>
  );

/** For components that are fixed to the screen: the transform fixes them to this box instead. */
export const pinned: Decorator = (Story) => (
  <div style={{ width: '100%', height: '5rem', transform: 'scale(1)' }}>
    <Story />
  </div>
);
