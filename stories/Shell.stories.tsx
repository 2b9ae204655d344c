import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { VIEWS } from '../src/app/routes';
import { Board } from '../src/components/board/Board';
import { ActionBar } from '../src/components/hud/ActionBar';
import { GameLayout } from '../src/components/hud/GameLayout';
import { Scoreboard } from '../src/components/hud/Scoreboard';
import { BadAddress } from '../src/components/shell/ErrorScreen';
import { ErrorBoundary } from '../src/components/shell/ErrorBoundary';
import { EmbedShell, Loading, Shell } from '../src/components/shell/Shell';
import { IconButton } from '../src/components/ui/Button';
import { check } from './support/check';
import { frameOf, gameFrom } from './support/samples';

const frame = frameOf(gameFrom({}));
const hint = fn();

const meta = {
  title: 'Interface/Shell',
  component: Shell,
  tags: ['wide'],
  parameters: { screen: true },
  args: {
    destinations: VIEWS,
    current: 'play',
    tools: <IconButton icon="help" label="How to play" />,
    children: (
      <GameLayout
        size={frame.shape}
        scoreboard={<Scoreboard score={0} stats={[{ label: 'Moves', value: 0 }]} />}
        board={<Board frame={frame} />}
        message="Swap two neighbors to line up three of a kind."
        actions={
          <ActionBar actions={[{ label: 'Hint', icon: 'hint', shortcut: 'h', run: hint }]} />
        }
      />
    ),
  },
} satisfies Meta<typeof Shell>;
export default meta;

type Story = StoryObj<typeof meta>;

export const AroundAGame: Story = {
  play: check(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: /Hint/ }));
    await expect(hint).toHaveBeenCalled();
  }),
};

export const Embedded: Story = {
  render: ({ tools, children }) => (
    <EmbedShell fullApp="about:blank" tools={tools} onLink={fn()}>
      {children}
    </EmbedShell>
  ),
};

export const AroundASlowView: Story = { args: { children: <Loading /> } };

function Broken(): never {
  throw new Error('This view is broken on purpose.');
}

export const AroundABrokenView: Story = {
  args: {
    children: (
      <ErrorBoundary onBack={fn()}>
        <Broken />
      </ErrorBoundary>
    ),
  },
  play: check(({ canvas }) =>
    expect(canvas.getByRole('alert')).toHaveTextContent('Back to the game'),
  ),
};

export const AroundABadLink: Story = {
  args: {
    current: 'explain',
    children: <BadAddress reason="cols must be a whole number from 5 to 10." path="explain" />,
  },
  play: check(({ canvas }) =>
    expect(canvas.getByRole('link', { name: 'Go on without it' })).toHaveAttribute(
      'href',
      '#/explain',
    ),
  ),
};
