import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { RiggedGemFigure, RiggedGems } from '../src/components/dealer/RiggedGemFigure';
import type { DealerName } from '../src/core/dealers';
import { riggedGemsIn, type RiggedGem } from '../src/core/rigging/riggedGems';
import { check } from './support/check';
import { boxed } from './support/frames';
import { moveBy } from './support/samples';

const meta = {
  title: 'Rigging/Rigged gem',
  component: RiggedGemFigure,
  decorators: [boxed('auto', '26rem')],
} satisfies Meta<typeof RiggedGemFigure>;
export default meta;

function firstOf(kind: RiggedGem['kind'], dealer: DealerName): StoryObj<typeof meta> {
  const [gem] = riggedGemsIn(moveBy(dealer).steps).filter((each) => each.kind === kind);
  return {
    args: { gem },
    play: check(({ canvasElement }) =>
      expect(canvasElement.querySelectorAll(`[data-gem][data-steered=${kind}]`)).toHaveLength(1),
    ),
  };
}

export const FavoredByTheOdds = firstOf('favored', 'weighted');
export const PlantedByASearch = firstOf('favored', 'generous');
export const MatchWithheld = firstOf('withheld', 'stingy');

export const OneAtATime: StoryObj<typeof meta> = {
  args: FavoredByTheOdds.args,
  render: () => <RiggedGems gems={riggedGemsIn(moveBy('generous').steps)} />,
  play: check(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Next gem' }));
    await expect(canvas.getByText(/^Gem 2 of/)).toBeVisible();
  }),
};
