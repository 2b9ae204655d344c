import type { Meta, StoryObj } from '@storybook/react-vite';
import { useLayoutEffect, useMemo, type ReactNode } from 'react';
import { useArgs } from 'storybook/preview-api';
import { expect, fireEvent, waitFor } from 'storybook/test';
import { useStore } from 'zustand';
import { DealingSlider } from '../src/components/dealer/BiasSlider';
import { ActionBar } from '../src/components/hud/ActionBar';
import { GameLayout } from '../src/components/hud/GameLayout';
import { dealingOf, type BuiltInDealing, type Dealing } from '../src/core/dealers';
import type { RulesetName } from '../src/core/engine';
import { InputError, orRefusal } from '../src/core/formats';
import { undo, type Game } from '../src/core/game';
import { GameMessage } from '../src/views/game/GameMessage';
import { GameBoard } from '../src/views/game/GameBoard';
import { PlayScoreboard } from '../src/views/play/PlayScoreboard';
import { check } from './support/check';
import { DEALING, RULESET, SHAPE, SPEED, TEXT } from './support/controls';
import { gameFrom } from './support/samples';
import { Unfinished } from './support/typed';
import { useGame } from './support/useGame';

interface Args extends Pick<BuiltInDealing, 'dealer' | 'bias'> {
  cols: number;
  rows: number;
  colors: number;
  ruleset: RulesetName;
  speed: number;
  seed: string;
}

type Props = Args & { onArgs: (changed: Partial<Args>) => void };

function Playable(props: Props): ReactNode {
  const { cols, rows, colors, ruleset, seed } = props;
  const game = useMemo(
    () => orRefusal(() => gameFrom({ cols, rows, colors, ruleset, seed })),
    [cols, rows, colors, ruleset, seed],
  );
  return game instanceof InputError ? (
    <Unfinished reason={game} />
  ) : (
    <Table {...props} game={game} />
  );
}

function Table({ game, speed, dealer, bias, onArgs }: Props & { game: Game }): ReactNode {
  const store = useGame(game, speed);
  const dealing = useStore(store, (state) => state.dealing);
  const played = useStore(store, (state) => state.game);
  useLayoutEffect(
    () => store.setState({ dealing: dealingOf(dealer, bias) }),
    [store, dealer, bias],
  );

  function drag(to: Dealing): void {
    store.setState({ dealing: to });
    onArgs(to as BuiltInDealing);
  }

  const disabled = played.turns.length === 0;
  return (
    <GameLayout
      size={game.start}
      scoreboard={<PlayScoreboard store={store} onRuleset={(ruleset) => onArgs({ ruleset })} />}
      board={<GameBoard store={store} />}
      message={<GameMessage store={store} />}
      slider={<DealingSlider dealing={dealing} onChange={drag} />}
      actions={
        <ActionBar
          actions={[
            { label: 'Hint', icon: 'hint', run: store.askHint },
            { label: 'Auto move', icon: 'auto', run: store.autoMove },
            { label: 'Undo', icon: 'undo', disabled, run: () => store.load(undo(played)) },
            { label: 'Restart', icon: 'restart', disabled, run: () => store.load(game) },
          ]}
        />
      }
    />
  );
}

const meta: Meta<Args> = {
  title: 'Play',
  parameters: { screen: true },
  args: {
    cols: 8,
    rows: 8,
    colors: 6,
    ruleset: 'classic',
    dealer: 'weighted',
    bias: 0,
    speed: 1,
    seed: '7',
  },
  argTypes: { ...SHAPE, ruleset: RULESET, ...DEALING, speed: SPEED, seed: TEXT },
  render: function Render(args) {
    const [, updateArgs] = useArgs<Args>();
    return <Playable {...args} onArgs={updateArgs} />;
  },
};
export default meta;

export const PlayableBoard: StoryObj<Args> = {
  name: 'Play',
  play: check(async ({ canvas, userEvent }) => {
    await fireEvent.change(canvas.getByRole('slider'), { target: { value: '-1' } });
    await expect(await canvas.findByText('Rigged')).toBeVisible();
    await fireEvent.change(canvas.getByRole('slider'), { target: { value: '0' } });
    await userEvent.click(canvas.getByRole('button', { name: 'Auto move' }));
    await waitFor(() => expect(canvas.getByRole('button', { name: 'Undo' })).toBeEnabled(), {
      timeout: 60_000,
    });
    await userEvent.click(canvas.getByRole('button', { name: 'Restart' }));
    await expect(canvas.getByRole('button', { name: 'Undo' })).toBeDisabled();
  }),
};
