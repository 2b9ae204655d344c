import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect, fn } from 'storybook/test';
import { BiasBars } from '../src/components/story/BiasBars';
import { Findings } from '../src/components/story/Findings';
import { GemChoice } from '../src/components/story/GemChoice';
import { Meter } from '../src/components/story/Meter';
import { StageCard, SceneLayout } from '../src/components/story/SceneLayout';
import { SeedChart } from '../src/components/story/SeedChart';
import { GAMES_PER_SEED, rankSeeds } from '../src/core/story/seeds';
import seedWins from '../src/core/story/seedWins.json';
import { check } from './support/check';
import { boxed } from './support/frames';

export default {
  title: 'Rigging/The story',
  decorators: [boxed('auto', '56rem')],
} satisfies Meta;

export const TheLastScene: StoryObj = {
  render: () => (
    <SceneLayout page="catch" text="A few words, and one thing to look at." done onNext={fn()}>
      <StageCard>
        <Meter label="Rigged dealer" reading="Caught!" share={1} alarm />
        <Meter label="Picked seed" reading="Can’t tell" share={0.2} />
      </StageCard>
      <Findings
        findings={[{ title: 'What would stop it', text: 'Let the player choose the seed.' }]}
      />
    </SceneLayout>
  ),
  play: check(({ canvas }) => expect(canvas.getByText('Finish')).toBeVisible()),
};

export const ADealersChoice: StoryObj = {
  render: () => <GemChoice matches={[false, false, true, false, false]} onPick={fn()} />,
  play: check(({ canvas }) => expect(canvas.getByLabelText('yellow, would match')).toBeVisible()),
};

export const BeforeAndAfterPaying: StoryObj = {
  render: () => (
    <StageCard>
      <BiasBars unpaid={[-1, -1, -0.8]} paid={[0.6, 0.6]} />
    </StageCard>
  ),
  play: check(({ canvas }) => expect(canvas.getByLabelText(/After you paid: \+0.6/)).toBeVisible()),
};

function Seeds(): ReactNode {
  const [chosen, onChoose] = useState(0);
  return (
    <StageCard>
      <SeedChart seeds={rankSeeds(seedWins)} games={GAMES_PER_SEED} {...{ chosen, onChoose }} />
    </StageCard>
  );
}

export const AHundredSeeds: StoryObj = {
  render: () => <Seeds />,
  play: check(({ canvas }) => expect(canvas.getByText('Seed 2: won 0 of 20 games')).toBeVisible()),
};
