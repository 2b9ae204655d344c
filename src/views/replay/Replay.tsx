import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Board } from '../../components/board/Board';
import { GoalBar } from '../../components/levels/GoalBar';
import { ReplayLayout } from '../../components/replay/ReplayLayout';
import { Transport } from '../../components/timeline/Transport';
import { Button, NavButton } from '../../components/ui/Button';
import { Card, Note, Row } from '../../components/ui/Layout';
import type { Swap } from '../../core/engine';
import { parseAddress } from '../../core/formats';
import { replayMove, takeOver, type Game } from '../../core/game';
import { levelOf } from '../../core/levels';
import { diffsOf, framesOf, stillFrame, type Frame } from '../../core/playback';
import { actionName, describeDealing, describeGame, plural } from '../../core/words';
import { movesAndBombs } from '../../core/words/directors';
import { systemClock } from '../../platform/clock';
import { goTo, replaceAddress } from '../../platform/navigation';
import { adopt } from '../../store/dealers/dealers';
import { examineGame, saveReplay, shareReplay } from '../../store/replay/sharing';
import { explainTurn } from '../../store/explain/chosenMove';
import { switchTo } from '../../store/freePlay/actions';
import type { Script } from '../../store/player/timeline';
import { settings } from '../../store/settings/settings';
import { useTimeline } from '../game/useTimeline';
import type { Timeline } from '../game/useTimeline';
import { LevelResult } from './LevelResult';
import { Review } from './Review';

/** Each move has its own pieces, so that none of them slides when the cursor jumps. */
const IDS_PER_MOVE = 100_000;

/** The frames of the move that leads to a position. The start has just one. */
function framesTo({ turns, start }: Game, cursor: number): Frame[] {
  if (cursor === 0) return [stillFrame(start, turns.at(0)?.tallyBefore.score)];
  const turn = turns[cursor - 1];
  const before = stillFrame(turn.before.board, turn.tallyBefore.score, cursor * IDS_PER_MOVE);
  return framesOf(before, diffsOf(replayMove(turn.before, turn).steps));
}

const scriptOf = (game: Game, opensAt: number): Script => ({
  opensAt,
  last: game.turns.length,
  framesTo: (cursor) => framesTo(game, cursor),
  pauseSeconds: 0.3,
});

interface Props {
  readonly game: Game;
  /** The address of the experiment that it came from. */
  readonly back?: string;

  readonly opensAt: number;
}

function playOn(game: Game, cursor: number): void {
  switchTo(takeOver(game, cursor, adopt));
  goTo('play');
}

export function Replay({ game, back, opensAt }: Props): ReactNode {
  const { speed, numbers } = useStore(settings);
  const [script] = useState(() => scriptOf(game, opensAt));
  const [level] = useState(() => levelOf(game));
  const timeline = useTimeline(script, speed);
  const { cursor, last, frame } = timeline;
  useMoveInAddress(timeline, opensAt);
  const [better, setBetter] = useState<{ cursor: number; pair: Swap }>();
  const { turns, tally, start } = game;
  const turn = cursor > 0 ? turns[cursor - 1] : undefined;
  const tallyAfter = turns.at(cursor)?.tallyBefore ?? tally;
  const points = tallyAfter.score - (turn?.tallyBefore.score ?? 0);
  const hint = better?.cursor === cursor ? better.pair : null;
  const caption = hint
    ? `Before move ${cursor + 1}. The marked swap is the bot’s.`
    : turn
      ? `Move ${cursor}: ${actionName(start, turn.action)}, ${plural(points, 'point')}. Dealer: ${describeDealing(turn.dealing)}.`
      : 'The starting board.';

  const bombs = turns.filter(({ action }) => action.kind === 'bomb').length;
  const length = movesAndBombs(game.position.movesMade - bombs, bombs);

  function explain(): void {
    writeMoveToAddress(cursor);
    explainTurn(hint || !turn ? turns[cursor] : turn, 'Back to the replay');
  }

  return (
    <ReplayLayout
      title="Replay"
      back={
        back && (
          <NavButton variant="quiet" href={back}>
            Back to the lab
          </NavButton>
        )
      }
      score={frame.score}
      goal={
        level && (
          <GoalBar goal={level.goal} tally={(timeline.busy && turn?.tallyBefore) || tallyAfter} />
        )
      }
      board={<Board frame={frame} hint={hint} numbered={numbers} busy={timeline.busy} />}
      caption={caption}
      controls={<Transport unit="move" position={caption} {...timeline} />}
    >
      {level && <LevelResult {...{ level, game }} />}
      <Card title={`${plural(tally.score, 'point')} in ${length}`}>
        <Note>{describeGame(game)}</Note>
        <Row fill>
          <Button icon="explain" disabled={last === 0} onClick={explain}>
            Step through this move
          </Button>
          <Button icon="gem" onClick={() => playOn(game, cursor)}>
            Play on from here
          </Button>
          <Button icon="search" disabled={last === 0} onClick={() => examineGame(game)}>
            Is it rigged?
          </Button>
          <Button icon="share" onClick={() => shareReplay(game)}>
            Share
          </Button>
          <Button icon="download" onClick={() => saveReplay(game)}>
            Save as a file
          </Button>
        </Row>
      </Card>
      <Review
        game={game}
        onShow={(index, pair) => {
          setBetter({ cursor: index, pair });
          timeline.onSeek(index);
          document.querySelector('main')?.scrollTo({ top: 0 });
        }}
      />
    </ReplayLayout>
  );
}

/** Safari allows a hundred changes of address in thirty seconds. */
const SECONDS_BETWEEN = 0.35;

function writeMoveToAddress(cursor: number): void {
  const { path, params } = parseAddress(location.hash);
  if (path === 'replay') replaceAddress(path, { ...params, move: String(cursor) });
}

/** Keeps the address and the cursor in step, so that a reload finds the same move. */
function useMoveInAddress({ cursor, onSeek }: Timeline, asked: number): void {
  const written = useRef({ cursor: asked, at: 0 });

  useEffect(() => {
    if (asked !== written.current.cursor) onSeek(asked);
    written.current.cursor = asked;
  }, [asked, onSeek]);

  useEffect(() => {
    if (cursor === written.current.cursor) return undefined;
    function write(): void {
      written.current = { cursor, at: systemClock.now() };
      writeMoveToAddress(cursor);
    }
    const wait = SECONDS_BETWEEN - (systemClock.now() - written.current.at) / 1000;
    return wait > 0 ? systemClock.after(wait, write) : write();
  }, [cursor]);
}
