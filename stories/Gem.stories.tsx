import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { GemIcon } from '../src/components/gems/GemIcon';
import { COLOR_NAMES } from '../src/core/engine';
import { check } from './support/check';
import { SWITCH } from './support/controls';

interface Args {
  color: (typeof COLOR_NAMES)[number];
  /** Shows that each color has a cut of its own. */
  gray: boolean;
}

const meta: Meta<Args> = {
  title: 'Gem',
  args: { color: 'red', gray: false },
  argTypes: { color: { control: 'inline-radio', options: COLOR_NAMES }, gray: SWITCH },
  render: ({ color, gray }) => (
    <div style={{ textAlign: 'center', filter: gray ? 'grayscale(1)' : undefined }}>
      <div style={{ fontSize: '7rem' }}>
        <GemIcon gem={COLOR_NAMES.indexOf(color)} />
      </div>
      <div style={{ fontSize: '2rem' }}>
        {COLOR_NAMES.map((name, gem) => (
          <GemIcon key={name} gem={gem} decorative />
        ))}
      </div>
    </div>
  ),
};
export default meta;

export const Gem: StoryObj<Args> = {
  play: check(({ canvas }) => expect(canvas.getByRole('img')).toHaveAccessibleName('red')),
};
