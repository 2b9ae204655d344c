import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Result } from '../src/components/hud/Result';
import { GoalBar } from '../src/components/levels/GoalBar';
import { LevelMap } from '../src/components/levels/LevelMap';
import { Offer } from '../src/components/levels/Offer';
import { PushList } from '../src/components/levels/PushList';
import { Stars } from '../src/components/levels/Stars';
import { Stack } from '../src/components/ui/Layout';
import { EMPTY_TALLY } from '../src/core/game';
import { direct, inputsOf, LEVELS, NEW_CAREER, parseGoal } from '../src/core/levels';
import { check } from './support/check';
import { boxed } from './support/frames';

export default { title: 'Other views/Levels', decorators: [boxed('auto', '28rem')] } satisfies Meta;

const stops = LEVELS.map((level, i) => ({
  level,
  stars: i < 6 ? 3 - (i % 3) : 0,
  underWay: i === 4,
  href: i <= 6 ? '#' : undefined,
}));

export const MapWithSixLevelsWon: StoryObj = {
  render: () => <LevelMap stops={stops} next={7} />,
  play: check(async ({ canvas }) => {
    await expect(canvas.getAllByRole('link')).toHaveLength(7);
    await expect(canvas.getAllByRole('img', { name: 'locked' })).toHaveLength(13);
  }),
};

export const OnePointShort: StoryObj = {
  render: () => <GoalBar goal={[{ count: 200 }]} tally={{ ...EMPTY_TALLY, score: 199 }} />,
  play: check(({ canvas }) =>
    expect(canvas.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '99'),
  ),
};

export const OneColorCollected: StoryObj = {
  render: () => (
    <GoalBar
      goal={parseGoal('10red-10blue', 6)}
      tally={{ ...EMPTY_TALLY, byColor: [14, 0, 0, 0, 3, 0, 0] }}
    />
  ),
  play: check(({ canvas }) => expect(canvas.getByText('10/10')).toBeVisible()),
};

const [buy, decline] = [fn(), fn()];

export const PlainOffer: StoryObj = {
  render: () => (
    <Stack>
      <Offer item="bombs" dressed={false} onBuy={buy} onDecline={decline} />
    </Stack>
  ),
  play: check(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'No thanks' }));
    await expect([decline.mock.calls.length, buy.mock.calls.length]).toEqual([1, 0]);
  }),
};

export const OfferDressedAsADiscount: StoryObj = {
  render: () => (
    <Stack>
      <Offer item="moves" dressed onBuy={buy} onDecline={decline} />
    </Stack>
  ),
  play: check(({ canvas }) => expect(canvas.getByText(/Was \$3, now only \$1/)).toBeVisible()),
};

const atTheWall = inputsOf(
  { ...NEW_CAREER, recent: Array(10).fill(true), spent: 3 },
  { progress: 0.5, movesUsed: 20, movesLeft: 10 },
  0,
);

export const PushesAtTheWall: StoryObj = {
  render: () => <PushList label="Pushes" pushes={direct('profit', atTheWall).pushes} />,
  play: check(({ canvas }) =>
    expect(canvas.getByText('The wall').closest('li')).toHaveTextContent('−0.2'),
  ),
};

export const WonWithTwoStars: StoryObj = {
  render: () => (
    <Result
      figure={<Stars count={2} />}
      line="You reached the goal."
      stats={[{ label: 'Score', value: 315 }]}
    />
  ),
  play: check(({ canvas }) =>
    expect(canvas.getByRole('img', { name: '2 of 3 stars' })).toBeVisible(),
  ),
};
