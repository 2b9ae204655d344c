import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { BoardNotes } from '../src/components/editor/BoardNotes';
import { BotRates } from '../src/components/editor/BotRates';
import { DraftList } from '../src/components/editor/DraftList';
import { EditorLayout } from '../src/components/editor/EditorLayout';
import { GoalPicker } from '../src/components/editor/GoalPicker';
import { LimitChart } from '../src/components/editor/LimitChart';
import { WinChance } from '../src/components/editor/WinChance';
import { PaintBoard } from '../src/components/paint/PaintBoard';
import { layoutBrushesFor, Palette } from '../src/components/paint/Palette';
import { Card } from '../src/components/ui/Layout';
import { BOT_NAMES } from '../src/core/bots';
import { draftOf } from '../src/core/editor/draft';
import { paintedBoard } from '../src/core/editor/painting';
import { LEVELS, parseOwnLevel } from '../src/core/levels';
import { curveOf, bottlenecksOf, isSlow, playGames } from '../src/core/tuning';
import { check } from './support/check';
import { boxed } from './support/frames';

export default { title: 'Screens/Editor' } satisfies Meta;

const wells = () =>
  parseOwnLevel({
    name: 'Wells',
    ruleset: 'arcade',
    colors: '4',
    board: '...../...../...../..x../.j.j.j.j.j',
    goal: 'jelly-9red',
    moves: '12',
  });

const [onLimit, onGoal, onMove] = [fn(), fn(), fn()];

export const PaintingALevel: StoryObj = {
  decorators: [boxed('36rem')],
  render: () => {
    const level = wells();
    const { goal } = level;
    const board = paintedBoard(draftOf(level).painting);
    const playtest = { level, bot: 'casual', seed: '1' } as const;
    const played = playGames(playtest, 0, 12);
    return (
      <EditorLayout
        bar={<b>{level.name}</b>}
        board={
          <PaintBoard board={board} onPaint={fn()}>
            <BoardNotes size={board} late={bottlenecksOf(playtest, played).cells} mirror />
          </PaintBoard>
        }
        brushes={<Palette brushes={layoutBrushesFor(board)} brush="jelly" onChange={fn()} />}
        winChance={
          <WinChance
            bot="Casual"
            rate={curveOf(played)[11]}
            limit={12}
            onLimit={onLimit}
            onPlay={fn()}
          />
        }
      >
        <Card title="Goal">
          <GoalPicker board={board} goal={goal} onChange={onGoal} />
        </Card>
      </EditorLayout>
    );
  },
  play: check(async ({ canvas, userEvent }) => {
    await expect(canvas.getByLabelText('Win chance')).toHaveTextContent(/wins ~\d+%/);
    await userEvent.click(canvas.getByLabelText('Remove jelly from the goal'));
    await expect(onGoal).toHaveBeenLastCalledWith([{ count: 9, gem: 0 }]);
    await userEvent.tripleClick(canvas.getByLabelText('Moves'));
    await userEvent.paste('201');
    await expect(onLimit).not.toHaveBeenCalled();
    await expect(canvas.getByRole('alert')).toHaveTextContent('from 1 to 200');
  }),
};

export const WinsAgainstTheLimit: StoryObj = {
  decorators: [boxed('auto', '28rem')],
  render: () => {
    const curves = BOT_NAMES.map((bot) =>
      isSlow(bot) ? [] : curveOf(playGames({ level: LEVELS[0], bot, seed: '1' }, 0, 20)),
    );
    return (
      <Card>
        <LimitChart curves={curves} chosen={BOT_NAMES.indexOf('casual')} limit={6} onLimit={fn()} />
        <BotRates rates={curves.map((curve) => curve[5])} bot="casual" onChange={fn()} />
      </Card>
    );
  },
};

export const ASetInOrder: StoryObj = {
  decorators: [boxed('auto', '28rem')],
  render: () => (
    <DraftList
      levels={[wells(), LEVELS[0], { ...wells(), name: 'Aimless', goal: [] }]}
      open={0}
      onOpen={fn()}
      onMove={onMove}
      onRemove={fn()}
    />
  ),
  play: check(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByLabelText('Move Wells down'));
    await expect(onMove).toHaveBeenLastCalledWith(0, 1);
    await expect(canvas.getByText('Cannot start').parentElement).toHaveTextContent('3. Aimless');
  }),
};
