import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Board } from '../src/components/board/Board';
import { ReplayLayout } from '../src/components/replay/ReplayLayout';
import { Button } from '../src/components/ui/Button';
import { FileButton } from '../src/components/ui/FileButton';
import { ItemList } from '../src/components/ui/ItemList';
import { Card, Command } from '../src/components/ui/Layout';
import { NavCards } from '../src/components/ui/NavCards';
import { QUESTIONS } from '../src/views/lab/questions';
import { check } from './support/check';
import { boxed } from './support/frames';
import { frameOf, gameFrom } from './support/samples';

export default {
  title: 'Interface/Lists and pages',
  decorators: [boxed('auto', '56rem')],
} satisfies Meta;

export const ListWithAButton: StoryObj = {
  render: () => (
    <ItemList
      label="New game"
      items={[
        { title: 'Endless' },
        { title: 'Short game', note: '30 moves.', end: <Button>Play</Button> },
      ]}
    />
  ),
  play: check(({ canvas }) => expect(canvas.getAllByRole('listitem')).toHaveLength(2)),
};

export const CardsOfQuestions: StoryObj = {
  render: () => (
    <NavCards
      label="Questions"
      links={QUESTIONS.map(({ id, title, note }) => ({ title, note, href: `#${id}` }))}
    />
  ),
  play: check(({ canvas }) => expect(canvas.getAllByRole('link')).toHaveLength(QUESTIONS.length)),
};

const onFiles = fn();

export const FileButtonAtRest: StoryObj = {
  render: () => <FileButton onFiles={onFiles}>Open a replay file</FileButton>,
  play: check(async ({ canvasElement, userEvent }) => {
    const file = new File(['{}'], 'game.json');
    await userEvent.upload(canvasElement.querySelector('input') as HTMLElement, file);
    await expect(onFiles).toHaveBeenCalledWith([file]);
  }),
};

export const ReplayAtItsStart: StoryObj = {
  decorators: [boxed('32rem')],
  render: () => (
    <ReplayLayout
      title="Replay"
      score={0}
      board={<Board frame={frameOf(gameFrom({}))} />}
      caption="The starting board."
      controls={null}
    >
      <Card title="The command">
        <Command>loaded-gems replay game.json</Command>
      </Card>
    </ReplayLayout>
  ),
  play: check(({ canvas }) => expect(canvas.getByLabelText('Score')).toHaveTextContent('0')),
};
