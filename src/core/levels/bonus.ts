import { asArcade, drop, everyCell, isPlainGem } from '../arcade';
import { playLink } from '../arcade/link';
import { FAIR } from '../dealers';
import { boardAfter, HOLE, randomStream, refill, shuffled, stepsOf, withGems } from '../engine';
import type { Board, Forged, Hit, Mark, Step } from '../engine';
import { contextOf, type Game } from '../game';
import { standingOf, type Level } from './level';

const POINTS_PER_SPARE_MOVE = 10;
/** More would only hide each other. */
const MOST_SPECIALS = 12;
const MARKS_IN_TURN: readonly Mark[] = ['across', 'down', 'blast'];

/** What the spare moves of a win come to. It is for show: no game, score or star holds it. */
export interface Bonus {
  readonly spareMoves: number;
  readonly points: number;
  /** The last board, under the arcade rules, since the classic ones have no specials. */
  readonly board: Board;
  /** Two links: the specials appear, and they go off. */
  readonly steps: readonly Step[];
}

export function bonusOf(level: Level, game: Game): Bonus | undefined {
  const spareMoves = level.moveLimit - standingOf(level, game).movesUsed;
  const { seed, scoring, movesMade } = game.position;
  const board = asArcade(game.position.board);
  const random = randomStream(`${seed} bonus`, 'dealer', movesMade);
  const plain = everyCell(board).filter((cell) => isPlainGem(board, cell));
  const cells = shuffled(plain, random).slice(0, Math.max(0, Math.min(spareMoves, MOST_SPECIALS)));
  if (cells.length === 0) return undefined;

  const forged = cells.map((cell, i): Forged => {
    return {
      cell,
      gem: board.gems[cell],
      mark: MARKS_IN_TURN[i % MARKS_IN_TURN.length],
      from: [cell],
    };
  });
  const marks = board.marks.map(
    (mark, cell) => forged.find((each) => each.cell === cell)?.mark ?? mark,
  );
  const armed = { ...board, marks };
  const emptied = withGems(
    board,
    board.gems.map((gem, cell) => (cells.includes(cell) ? HOLE : gem)),
  );
  const hits = cells.map((cell): Hit => ({ cell, effect: 'cleared', wave: 0, tookJelly: false }));
  const fair = contextOf(board, scoring, FAIR, random);
  // Nothing follows, so the new gems make no run that would be left standing.
  const context = { ...fair, dealer: fair.failsafe };
  const fired = playLink(armed, { matches: [], bombed: cells }, 1, scoring);
  const steps: Step[] = [
    { kind: 'clear', board: emptied, cells, link: 1, points: 0, hits },
    { kind: 'forge', board: armed, forged },
    ...refill(armed, 1, context, drop),
    ...fired,
    ...refill(asArcade(boardAfter(fired)), 1, context, drop),
  ];
  const points = POINTS_PER_SPARE_MOVE * spareMoves + stepsOf(fired, 'clear')[0].points;
  return { spareMoves, points, board, steps };
}
