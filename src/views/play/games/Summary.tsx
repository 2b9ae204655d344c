import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Result } from '../../../components/hud/Result';
import { Button } from '../../../components/ui/Button';
import { Row } from '../../../components/ui/Layout';
import { Sheet } from '../../../components/ui/Sheet';
import type { Game } from '../../../core/game';
import { MODE_TITLES, percent } from '../../../core/words';
import { restart, retry } from '../../../store/freePlay/freePlay';
import { bestKey, history } from '../../../store/history/history';
import { shareReplay, watchReplay } from '../../../store/replay/sharing';

function verdictOn({ assisted, setup, tally }: Game, best = 0): string {
  if (assisted) return 'Assisted, so it does not count as a best score.';
  if (setup.board) return 'Played on a chosen board, so it does not count as a best score.';
  return tally.score >= best
    ? 'That is your best score!'
    : `${best - tally.score} short of your best.`;
}

interface Props {
  readonly game: Game;
  readonly onClose: () => void;
}

export default function Summary({ game, onClose }: Props): ReactNode {
  const { setup, tally, position } = game;
  const best = useStore(history, ({ bests }): number | undefined => bests[bestKey(setup)]);
  function share(): void {
    // The notice would be hidden behind the sheet.
    onClose();
    shareReplay(game);
  }
  return (
    <Sheet title={`${MODE_TITLES[setup.mode ?? 'short']} over`} onClose={onClose}>
      <Result
        figure={tally.score}
        line={verdictOn(game, best)}
        stats={[
          {
            label: 'Best combo',
            value: tally.longestCascade > 1 ? `×${tally.longestCascade}` : '–',
          },
          { label: 'Combo rate', value: percent(tally.combos / position.movesMade) },
          { label: 'Best score', value: best ?? '–' },
        ]}
      />
      <Row fill>
        <Button icon="restart" onClick={retry}>
          Retry
        </Button>
        <Button icon="share" onClick={share}>
          Share
        </Button>
        <Button icon="play" onClick={() => watchReplay(game)}>
          Review
        </Button>
      </Row>
      <Button variant="primary" onClick={restart}>
        New game
      </Button>
    </Sheet>
  );
}
