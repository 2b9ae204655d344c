import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Button, IconButton, NavButton } from '../src/components/ui/Button';
import { ICONS, type IconName } from '../src/components/ui/Icon';
import { Row } from '../src/components/ui/Layout';
import { check } from './support/check';
import { choice, SWITCH, TEXT } from './support/controls';

const meta = {
  title: 'Interface/Button',
  component: Button,
  args: { children: 'Hint', icon: 'hint', variant: 'plain', disabled: false, onClick: fn() },
  argTypes: {
    children: TEXT,
    icon: choice(Object.keys(ICONS)),
    variant: choice(['plain', 'primary', 'quiet']),
    disabled: SWITCH,
  },
} satisfies Meta<typeof Button>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Plain: Story = {
  play: check(async ({ canvas, userEvent, args }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Hint' }));
    await expect(args.onClick).toHaveBeenCalledOnce();
  }),
};
export const Primary: Story = { args: { variant: 'primary' } };
export const Pressed: Story = { args: { 'aria-pressed': true } };
export const Disabled: Story = { args: { disabled: true } };
export const AsALink: Story = { render: () => <NavButton href="#/play">Back</NavButton> };
export const EveryIcon: Story = {
  render: () => (
    <Row>
      {(Object.keys(ICONS) as IconName[]).map((name) => (
        <IconButton key={name} icon={name} label={name} />
      ))}
    </Row>
  ),
};
