import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { MessageButton, MessageWithRemark, Tip } from '../src/components/hud/Message';
import { describeMove } from '../src/views/game/speech';
import { check } from './support/check';
import { TEXT } from './support/controls';
import { moveBy } from './support/samples';

const meta = {
  title: 'Interface/Line under the board',
  component: MessageButton,
  args: { children: describeMove(moveBy('fair')), more: 'Step through', onClick: fn() },
  argTypes: { children: TEXT, more: TEXT },
} satisfies Meta<typeof MessageButton>;
export default meta;

type Story = StoryObj<typeof meta>;

const answers = (name: RegExp): Story['play'] =>
  check(async ({ canvas, userEvent, args }) => {
    await userEvent.click(canvas.getByRole('button', { name }));
    await expect(args.onClick).toHaveBeenCalledOnce();
  });

export const AfterAMove: Story = { play: answers(/Step through/) };
export const WithATip: Story = {
  args: { children: '12 points.', tip: 'Like combos? Drag the slider to “for you”.' },
  play: answers(/12 points\. Like combos.*Step through/),
};
export const AfterARiggedMove: Story = {
  args: { children: 'Combo! 24 points.' },
  render: (args) => (
    <MessageWithRemark {...args} remark="The dealer planted 3 gems." onRemark={fn()} />
  ),
  play: answers(/^Step through$/),
};
export const TheFairAverage: Story = {
  args: { children: 'With a fair dealer: about 140 in all.', more: 'Why?' },
  play: answers(/Why/),
};
export const Dismissible: Story = {
  args: { children: 'A blast! Match it, and it clears the gems all around it.' },
  argTypes: { more: { control: false } },
  render: ({ children, onClick }) => <Tip onDismiss={onClick}>{children}</Tip>,
  play: answers(/Dismiss/),
};
