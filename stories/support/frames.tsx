import type { Decorator } from '@storybook/react-vite';

/** For components that fill whatever space they are given. */
export const boxed =
  (height: string, maxWidth = 'none'): Decorator =>
  (Story) => (
    <div style={{ height, maxWidth }}>
      <Story />
    </div>
  );

/** For components that cover the page, and so need one of their own in the docs. */
export const ownPage = { docs: { story: { inline: false, height: '26rem' } } };
