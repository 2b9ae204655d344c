import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { SteeredGem } from '../src/components/dealer/SteeredGem';
import type { DealerName } from '../src/core/dealers';
import { steeringIn, type Steering } from '../src/core/outlook/steering';
import { check } from './support/check';
import { boxed } from './support/frames';
import { moveBy } from './support/samples';

const meta = {
  title: 'Rigging/Steered gem',
  component: SteeredGem,
  decorators: [boxed('auto', '26rem')],
} satisfies Meta<typeof SteeredGem>;
export default meta;

function firstOf(kind: Steering['kind'], dealer: DealerName): StoryObj<typeof meta> {
  const [steering] = steeringIn(moveBy(dealer).steps).filter((each) => each.kind === kind);
  return {
    args: { steering },
    play: check(({ canvasElement }) =>
      expect(canvasElement.querySelectorAll(`[data-gem][data-steered=${kind}]`)).toHaveLength(1),
    ),
  };
}

export const FavoredByTheOdds = firstOf('favored', 'weighted');
export const PlantedByASearch = firstOf('favored', 'generous');
export const MatchWithheld = firstOf('withheld', 'stingy');
