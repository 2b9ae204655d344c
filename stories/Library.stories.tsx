import type { Meta, StoryObj } from '@storybook/react-vite';
import type { CSSProperties } from 'react';
import { expect } from 'storybook/test';
import { dealers, parseLevel } from '../src';
import { Game, type GameProps } from '../src/react';
import { check } from './support/check';
import { choice, RULESET, SHAPE, slider, SPEED } from './support/controls';
import UndoableBoard from './support/UndoableBoard';
import undoableSource from './support/UndoableBoard?raw';

const IMPORT = "import { Game } from 'loaded-gems/react';";

/** The code beside a story, as someone who has installed the package would write it. */
const code = (text: string): object => ({ docs: { source: { transform: () => text } } });

function gameCode(_rendered: string, { args }: { args: GameProps }): string {
  const props = Object.entries(args).map(([name, value]) =>
    typeof value === 'string' ? `${name}="${value}"` : `${name}={${value}}`,
  );
  return `${IMPORT}\n\n<Game ${props.join(' ')} />`;
}

/** `Game` is a whole playable game, and `Board` is the controlled part under it. */
const meta = {
  title: 'In your own page',
  component: Game,
  tags: ['autodocs'],
  args: { seed: 7 },
  argTypes: { seed: slider(1, 50) },
  parameters: {
    docs: {
      codePanel: true,
      canvas: { sourceState: 'shown' },
      source: { language: 'tsx', transform: gameCode },
    },
  },
} satisfies Meta<typeof Game>;
export default meta;

type Story = StoryObj<typeof meta>;

export const OneLine: Story = {
  name: 'A game in one line',
  play: check(({ canvas }) => expect(canvas.getAllByRole('gridcell')).toHaveLength(64)),
};

export const RulesAndDealer: Story = {
  name: 'Rules and a dealer',
  args: { ruleset: 'arcade', cols: 7, rows: 7, colors: 5, dealer: 'weighted', bias: 0.5, speed: 1 },
  argTypes: {
    ...SHAPE,
    ruleset: RULESET,
    dealer: choice(Object.keys(dealers)),
    bias: slider(-1, 1, 0.05),
    speed: SPEED,
  },
};

const LEVEL = parseLevel('arcade-3');

export const Level: Story = {
  name: 'A level',
  render: ({ seed }) => <Game seed={seed} level={LEVEL} />,
  parameters: code(`import { parseLevel } from 'loaded-gems';
${IMPORT}

const level = parseLevel('arcade-3'); // or the text of a level file

<Game seed={7} level={level} />`),
  play: check(({ canvas }) => expect(canvas.getByLabelText('Moves left')).toBeVisible()),
};

const FRUIT = [...'🍓🍊🍋🥝🫐🍇'];
const COLORS = { '--gems-tray': '#12372a', '--gems-tile': '#ffffff14', '--gems-rim': '#8fbf6a' };

export const OwnGems: Story = {
  name: 'Your own gems and colors',
  render: ({ seed }) => (
    <Game
      seed={seed}
      renderGem={({ gem }) => <span style={{ fontSize: '0.7em' }}>{FRUIT[gem]}</span>}
      style={COLORS as CSSProperties}
    />
  ),
  parameters: code(`${IMPORT}

const FRUIT = [...'${FRUIT.join('')}'];

<Game
  seed={7}
  renderGem={({ gem }) => <span style={{ fontSize: '0.7em' }}>{FRUIT[gem]}</span>}
  style={${JSON.stringify(COLORS)}}
/>`),
};

export const ControlledBoard: Story = {
  name: 'A board that you control',
  render: ({ seed }) => <UndoableBoard key={seed} seed={Number(seed)} />,
  parameters: code(undoableSource.replaceAll('../../src', 'loaded-gems')),
};
