import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Result } from '../../../components/hud/Result';
import { Button } from '../../../components/ui/Button';
import { Row } from '../../../components/ui/Layout';
import { Sheet } from '../../../components/ui/Sheet';
import { bestKey, dayOf, type Game } from '../../../core/game';
import { describeChallenge, EXCLUSIONS, gameName, plural, STUCK } from '../../../core/words';
import { restart, retry } from '../../../store/freePlay/actions';
import { gameHistory, whyNoBest } from '../../../store/history/history';
import { shareChallenge, shareReplay, watchReplay } from '../../../store/replay/sharing';

function verdictOn(game: Game, best = 0): string {
  const { score } = game.tally;
  const { beat } = game.setup;
  const exclusion = whyNoBest(game);
  if (beat !== undefined) {
    const isUneven = exclusion === 'rigged' || exclusion === 'helped' || exclusion === 'foreseen';
    return describeChallenge(score, beat) + (isUneven ? ` ${EXCLUSIONS[exclusion]}.` : '');
  }
  if (game.position.stuck) return STUCK;
  if (exclusion) return `${EXCLUSIONS[exclusion]}, so this does not count as a best score.`;
  if (score > best) return 'It does not count as a best score.';
  return score === best ? 'That is your best score!' : `${best - score} short of your best.`;
}

interface Props {
  readonly game: Game;
  readonly onClose: () => void;
}

export default function Summary({ game, onClose }: Props): ReactNode {
  const { setup, tally } = game;

  const past = useStore(gameHistory);
  const best: number | undefined = past.bests[bestKey(setup)];
  const days =
    setup.mode === 'daily' &&
    dayOf(past.streak?.seed ?? '') === dayOf(setup.seed) &&
    past.streak?.days;

  function andClose(send: (game: Game) => void): void {
    onClose();
    send(game);
  }
  return (
    <Sheet
      title={setup.mode === 'daily' ? gameName(setup) : `${gameName(setup)} over`}
      onClose={onClose}
    >
      <Result
        figure={tally.score}
        line={verdictOn(game, best)}
        stats={[
          {
            label: 'Best combo',
            value: tally.longestCascade > 1 ? `×${tally.longestCascade}` : '–',
          },
          { label: 'Combos', value: tally.combos },
          { label: 'Best score', value: best ?? '–' },
          ...(days ? [{ label: 'Streak', value: plural(days, 'day') }] : []),
        ]}
      />
      <Button icon="share" onClick={() => andClose(shareChallenge)}>
        Share a challenge
      </Button>
      <Row fill>
        <Button onClick={() => watchReplay(game)}>Watch the replay</Button>
        <Button onClick={() => andClose(shareReplay)}>Share the replay</Button>
      </Row>
      <Row fill>
        <Button onClick={retry}>Retry</Button>
        <Button variant="primary" onClick={restart}>
          New game
        </Button>
      </Row>
    </Sheet>
  );
}
