import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { expect, fn } from 'storybook/test';
import { HowToPlay } from '../src/components/shell/HowToPlay';
import { Button } from '../src/components/ui/Button';
import { Sheet } from '../src/components/ui/Sheet';
import { check } from './support/check';
import { TEXT } from './support/controls';
import { boxed } from './support/frames';

function Reopening(props: ComponentProps<typeof Sheet>): ReactNode {
  const [open, setOpen] = useState(true);
  if (!open) return <Button onClick={() => setOpen(true)}>Open it again</Button>;
  return <Sheet {...props} onClose={() => setOpen(false)} />;
}

/** The one dialog: a sheet from the bottom of a phone, and a card elsewhere. */
const meta = {
  title: 'Interface/Sheet',
  component: Sheet,
  argTypes: { title: TEXT },
  render: (args) => <Reopening {...args} />,
  args: { title: 'How to play', onClose: fn(), children: <HowToPlay /> },
} satisfies Meta<typeof Sheet>;
export default meta;

type Story = StoryObj<typeof meta>;

export const CoveringThePage: Story = {
  // It would cover the docs page.
  play: check(async ({ canvas, userEvent }) => {
    await expect(canvas.getByRole('dialog')).toHaveAccessibleName('How to play');
    await userEvent.click(canvas.getByRole('button', { name: 'Close' }));
    await expect(canvas.queryByRole('dialog')).toBeNull();
  }),
};
export const Docked: Story = {
  args: { docked: true, takesFocus: false },
  decorators: [boxed('20rem', '22rem')],
};
