import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { BonusBanner, Celebration } from '../src/components/levels/Celebration';
import { GoalBar, GoalPlate } from '../src/components/levels/GoalBar';
import { LevelHud } from '../src/components/levels/LevelHud';
import { LevelMap } from '../src/components/levels/map/LevelMap';
import { NextUp } from '../src/components/levels/NextUp';
import { Offer } from '../src/components/levels/Offer';
import { RuleList } from '../src/components/levels/RuleList';
import { TitleCard } from '../src/components/levels/TitleCard';
import { Stack } from '../src/components/ui/Layout';
import { EMPTY_TALLY } from '../src/core/game';
import { CAMPAIGNS, direct, inputsOf, LEVELS, NEW_CAREER, parseGoal } from '../src/core/levels';
import { goalInstruction } from '../src/core/words';
import { check } from './support/check';
import { boxed } from './support/frames';

export default { title: 'Screens/Levels', decorators: [boxed('auto', '28rem')] } satisfies Meta;

const levels = () =>
  CAMPAIGNS.arcade.map((level, i) => ({
    level,
    stars: i < 6 ? 3 - (i % 3) : 0,
    isUnderWay: i === 4,
    href: i <= 6 ? '#' : undefined,
  }));

export const MapWithSixLevelsWon: StoryObj = {
  render: () => <LevelMap levels={levels()} next={7} walks />,
  play: check(async ({ canvas }) => {
    await expect(canvas.getAllByRole('link')).toHaveLength(7);
    await expect(canvas.getAllByRole('img', { name: 'locked' })).toHaveLength(
      CAMPAIGNS.arcade.length - 7,
    );
    await expect(canvas.getAllByRole('heading')).toHaveLength(3);
    await expect(canvas.getAllByRole('img', { name: 'A chest of 3 bombs' })).toHaveLength(3);
  }),
};

export const MapPastTheFirstWall: StoryObj = {
  render: () => (
    <LevelMap
      levels={CAMPAIGNS.arcade.map((level, i) => ({
        level,
        stars: i < 12 ? 2 : 0,
        href: i <= 12 ? '#' : undefined,
      }))}
      next={13}
    />
  ),
  play: check(async ({ canvas }) => {
    await expect(
      canvas.getAllByLabelText(/chest/).map((chest) => chest.getAttribute('aria-label')),
    ).toEqual(['An open chest', 'A chest of 3 bombs', 'A chest of 3 bombs']);
    await expect(canvas.getByText('Lighthouse Coast')).toBeVisible();
  }),
};

export const SpareMovesGoOff: StoryObj = {
  render: () => (
    <div style={{ position: 'relative', height: '4rem' }}>
      <BonusBanner spareMoves={5} points={78} />
    </div>
  ),
  play: check(({ canvas }) => expect(canvas.getByText(/5 spare moves/)).toHaveTextContent('+78')),
};

export const MarkerWalkingToTheWall: StoryObj = {
  render: () => (
    <LevelMap
      levels={LEVELS.map((level, i) => ({
        level,
        stars: i < 10 ? 2 : 0,
        href: i <= 10 ? '#' : undefined,
      }))}
      next={11}
      walks
    />
  ),
  play: check(async ({ canvas }) => {
    await expect(canvas.getAllByRole('listitem')).toHaveLength(LEVELS.length);
    await expect(canvas.getByRole('link', { current: 'step' })).toHaveAccessibleName(
      /^11 .* a wall$/,
    );
    await expect(canvas.queryByRole('img', { name: /chest/ })).toBeNull();
  }),
};

export const OnePointShort: StoryObj = {
  render: () => <GoalPlate goal={[{ count: 200 }]} tally={{ ...EMPTY_TALLY, score: 199 }} />,
  play: check(({ canvas }) =>
    expect(canvas.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '99'),
  ),
};

export const Scoreboard: StoryObj = {
  render: () => (
    <LevelHud title="Level 6: Amethyst" back={{ label: 'Map', run: fn() }} movesLeft={4} score={96}>
      <GoalBar
        goal={[...parseGoal('10red-10blue', 6), { obstacle: 'jelly', count: 12 }]}
        tally={{ ...EMPTY_TALLY, byColor: [14, 0, 0, 0, 3, 0, 0] }}
      />
    </LevelHud>
  ),
  play: check(({ canvas }) =>
    expect(canvas.getByRole('list')).toHaveTextContent(/✓.*7 blue.*12 jelly/),
  ),
};

export const ALevelOpens: StoryObj = {
  render: () => (
    <div style={{ position: 'relative', height: '12rem' }}>
      <TitleCard title={LEVELS[5].name} line={goalInstruction(LEVELS[5])} seconds={3600} />
    </div>
  ),
  play: check(({ canvas }) =>
    expect(canvas.getByRole('status')).toHaveTextContent('10 blue and 9 purple'),
  ),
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

export const RulesAtTheWall: StoryObj = {
  render: () => <RuleList label="Rules" effects={direct('profit', atTheWall).effects} />,
  play: check(({ canvas }) =>
    expect(canvas.getByText('The wall').closest('li')).toHaveTextContent('−0.2'),
  ),
};

export const WonWithTwoStars: StoryObj = {
  render: () => (
    <Stack>
      <Celebration
        stars={2}
        praise="Nicely done!"
        bonus={64}
        rewards={['The chapter’s chest holds 3 bombs!']}
      >
        Won with 4 moves to spare.
      </Celebration>
      <NextUp label="Next level" level={CAMPAIGNS.arcade[6]} />
    </Stack>
  ),
  play: check(async ({ canvas }) => {
    await expect(canvas.getByRole('img', { name: '2 of 3 stars' })).toBeVisible();
    await expect(canvas.getByRole('button', { name: /^Next level Level 7/ })).toBeVisible();
  }),
};
