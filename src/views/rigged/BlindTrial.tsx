import { lazy, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { ActionBar, type BarAction } from '../../components/hud/ActionBar';
import { GameLayout } from '../../components/hud/GameLayout';
import { Scoreboard } from '../../components/hud/Scoreboard';
import { Button } from '../../components/ui/Button';
import { Page, Row } from '../../components/ui/Layout';
import { BLIND_MOVES, BLIND_REFEREE, GUESSES } from '../../core/detector/blindTest';
import { pointsSeconds } from '../../core/playback';
import { goTo } from '../../platform/navigation';
import {
  blindTests,
  guessAt,
  makeGuess,
  openTrial,
  playAfresh,
  playOf,
} from '../../store/blind/blindTests';
import { GameMessage } from '../game/GameMessage';
import { describeStanding, GameBoard } from '../game/GameBoard';
import { GUESS_TITLES, shareTrial, showResult } from './trials';

const BlindReveal = lazy(() => import('./BlindReveal'));

const GUESS_ICONS = { against: 'close', fair: 'swap', for: 'star' } as const;

interface Props {
  readonly trial: string;
  /** Only the address that a guess leads to shows the answer. The trial's own link never does. */
  readonly showsResult: boolean;
}

export function BlindTrial({ trial, showsResult }: Props): ReactNode {
  const tests = useStore(blindTests);
  const guess = guessAt(tests, trial);
  const { game, round = 0 } = playOf(tests, trial) ?? {};
  if (!guess) return <BlindPlay trial={trial} />;
  if (showsResult && game) return <BlindReveal {...{ trial, guess, game }} isRepeat={round > 0} />;
  return <AlreadyPlayed trial={trial} hasResult={game !== undefined} />;
}

function BlindPlay({ trial }: Pick<Props, 'trial'>): ReactNode {
  const [store] = useState(() => openTrial(trial));
  const { game, shown, frame, status } = useStore(store);
  const isOver = BLIND_REFEREE.isOver(shown);

  const actions: BarAction[] = isOver
    ? GUESSES.map((each) => ({
        label: GUESS_TITLES[each],
        icon: GUESS_ICONS[each],
        run() {
          showResult(trial);
          makeGuess(trial, each);
        },
      }))
    : [
        { label: 'Share this test', icon: 'share', run: () => shareTrial(trial) },
        { label: 'Leave', icon: 'previous', run: () => goTo('rigged') },
      ];
  return (
    <>
      <h1 className="visually-hidden">The blind test</h1>
      <GameLayout
        size={game.setup.rules}
        scoreboard={
          <Scoreboard
            score={frame.score}
            countsAfter={status === 'idle' ? undefined : pointsSeconds(frame)}
            stats={[
              { label: 'Dealer', value: '?' },
              { label: 'Moves left', value: BLIND_MOVES - game.position.movesMade },
            ]}
          />
        }
        board={
          <GameBoard
            store={store}
            standing={(now) => describeStanding(now, BLIND_MOVES - now.position.movesMade)}
          />
        }
        message={
          isOver ? (
            <b role="status">That was the last move. Whose side was the dealer on?</b>
          ) : (
            <GameMessage
              store={store}
              opening={`Play ${BLIND_MOVES} moves, then guess whose side the dealer is on.`}
            />
          )
        }
        actions={<ActionBar actions={actions} />}
      />
    </>
  );
}

interface PlayedProps {
  readonly trial: string;
  /** Only the last few trials keep their game. */
  readonly hasResult: boolean;
}

/** On a shared computer, the next player must not meet the last one's answer. */
function AlreadyPlayed({ trial, hasResult }: PlayedProps): ReactNode {
  return (
    <Page title="The blind test" lead="Someone has already played this test in this browser.">
      <Row>
        <Button variant="primary" onClick={() => playAfresh(trial)}>
          Play it afresh
        </Button>
        {hasResult && (
          <Button onClick={() => showResult(trial)}>That was me: show my result</Button>
        )}
      </Row>
    </Page>
  );
}
