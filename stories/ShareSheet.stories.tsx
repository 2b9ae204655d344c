import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import ShareSheet from '../src/components/shell/ShareSheet';
import { QR_CAPACITY } from '../src/components/ui/QrCode';
import { check } from './support/check';

const meta = {
  title: 'Interface/Share',
  component: ShareSheet,
  // A sheet would cover the docs page.
  args: { url: 'https://example.org/#/rigged?trial=class-7b', onClose: fn() },
} satisfies Meta<typeof ShareSheet>;
export default meta;

type Story = StoryObj<typeof meta>;

const ofLength = (length: number): string =>
  'https://example.org/#/replay?game='.padEnd(length, 'a');

export const ForAClass: Story = {
  play: check(async ({ canvas }) => {
    await expect(canvas.getByRole('img', { name: 'QR code' })).toBeInTheDocument();
    await expect(canvas.queryByText(/cannot open|too long|dense/)).toBeNull();
  }),
};
export const OnlyOnThisDevice: Story = {
  args: { url: 'http://127.0.0.1:4173/#/play?seed=7' },
  play: check(async ({ canvas }) => {
    await expect(canvas.getByRole('alert')).toHaveTextContent('cannot open');
    await expect(canvas.queryByRole('img', { name: 'QR code' })).toBeNull();
  }),
};
export const TheLongestThatFits: Story = {
  args: { url: ofLength(QR_CAPACITY) },
  play: check(({ canvas }) => expect(canvas.getByText(/dense code/)).toBeInTheDocument()),
};
export const TooLong: Story = {
  args: { url: ofLength(QR_CAPACITY + 1) },
  play: check(({ canvas }) => expect(canvas.getByText(/too long for a QR/)).toBeInTheDocument()),
};
