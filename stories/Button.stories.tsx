import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Button, IconButton, NavButton } from '../src/components/ui/Button';
import { ICONS, type IconName } from '../src/components/ui/Icon';

const meta = {
  title: 'Controls/Button',
  component: Button,
  args: { children: 'Hint', icon: 'hint', onClick: fn() },
} satisfies Meta<typeof Button>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Plain: Story = {
  async play({ canvas, userEvent, args }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Hint' }));
    await expect(args.onClick).toHaveBeenCalledOnce();
  },
};
export const Primary: Story = { args: { variant: 'primary' } };
export const Pressed: Story = { args: { 'aria-pressed': true } };
export const Disabled: Story = { args: { disabled: true } };
export const AsLink: Story = { render: () => <NavButton href="#/play">Back</NavButton> };
export const EveryIcon: Story = {
  render: () => (
    <>
      {(Object.keys(ICONS) as IconName[]).map((name) => (
        <IconButton key={name} icon={name} label={name} />
      ))}
    </>
  ),
};
