import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { RulesetSwitch } from '../src/components/hud/RulesetSwitch';
import { check } from './support/check';
import { controlled } from './support/controlled';
import { RULESET } from './support/controls';

const meta = {
  title: 'Interface/Ruleset switch',
  component: RulesetSwitch,
  decorators: [controlled('ruleset')],
  args: { ruleset: 'classic', onChange: fn() },
  argTypes: { ruleset: RULESET },
} satisfies Meta<typeof RulesetSwitch>;
export default meta;

type Story = StoryObj<typeof meta>;

export const OnClassic: Story = {
  play: check(async ({ canvas, userEvent, args }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Classic' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Arcade' }));
    await expect(args.onChange).toHaveBeenCalledOnce();
    await expect(args.onChange).toHaveBeenCalledWith('arcade');
  }),
};
export const OnArcade: Story = { args: { ruleset: 'arcade' } };
