import { areNeighbors, HOLE, holesOf, scan, stepsOf, withGems } from '../engine';
import type { Board, MoveContext, Reshuffle } from '../engine';
import { rulesetOf } from '../rulesets';
import type { Position, Recorded } from './game';
import { isRefused, stepsFor, type Move } from './move';

/** A recorded move that the rules do not bear out. The message says how. */
export class BadRecord extends Error {}

function check(holds: boolean, otherwise: string): asserts holds {
  if (!holds) throw new BadRecord(otherwise);
}

/** Plays a move from its record, with no dealer, so that tuning one never breaks a replay. */
export function replayMove(before: Position, recorded: Recorded): Move {
  const { action, dealing, dealt, reshuffle } = recorded;
  check(!before.stuck, 'the game was already over');
  check(
    action.kind !== 'swap' || areNeighbors(before.board, action.pair),
    'its two cells are not neighbors',
  );
  const steps = stepsFor(before, action, contextFrom(before, recorded));
  const move = { before, action, dealing, steps };
  check(!isRefused(move), 'its swap is not legal');
  check(stepsOf(steps, 'fill').length === dealt.length, 'it lists more deals than it has links');
  const reshuffled = stepsOf(steps, 'reshuffle').length > 0;
  check(reshuffled || !reshuffle, 'it reshuffles a board that is not dead');
  return move;
}

function contextFrom({ scoring }: Position, { dealt, reshuffle }: Recorded): MoveContext {
  const dealer: MoveContext['dealer'] = (board, link) => {
    const gems = dealt.at(link - 1) ?? [];
    const holes = holesOf(board).length;
    check(
      gems.length === holes,
      `link ${link} has ${holes} holes, but ${gems.length} gems are listed`,
    );
    check(
      gems.every((gem) => gem < board.colors),
      `link ${link} deals a color that this game does not have`,
    );
    return { gems, reasons: { kind: 'recorded' } };
  };
  return { scoring, dealer, failsafe: dealer, reshuffle: (dead) => readReshuffle(dead, reshuffle) };
}

const layersOf = ({ marks, jelly }: Board): string => String([marks, jelly]);

function readReshuffle(dead: Board, recorded: Recorded['reshuffle']): Reshuffle | null {
  const { allowsReshuffle, isDead } = rulesetOf(dead);
  if (!recorded) {
    check(allowsReshuffle(dead, null), 'it leaves a dead board, but lists no reshuffle');
    return null;
  }
  const { sources } = recorded;
  const { gems } = recorded.board;
  const cells = dead.gems.map((_, cell) => cell);
  const board = withGems(dead, gems);
  check(
    gems.length === cells.length &&
      sources.length === cells.length &&
      layersOf(recorded.board) === layersOf(dead) &&
      cells.every(
        (cell) => sources.includes(cell) && gems[cell] !== HOLE && gems[cell] < dead.colors,
      ),
    'its reshuffle does not fit the board',
  );
  check(
    scan(board).runs.length === 0 && !isDead(board),
    'its reshuffle leaves a run, or no legal swap',
  );
  const recolored = cells.filter((cell) => gems[cell] !== dead.gems[sources[cell]]);
  const reshuffle = { board, sources, recolored };
  check(allowsReshuffle(dead, reshuffle), 'its reshuffle changes the gems');
  return reshuffle;
}

/** A recorded move with its dealer's reasons, if today's dealer still deals those very gems. */
export function recallMove(before: Position, recorded: Recorded, dealtAgain: Move): Move {
  const replayed = replayMove(before, recorded);
  const boardsOf = ({ steps }: Move): string =>
    steps.map(({ board }) => board.gems.join()).join('/');
  return boardsOf(dealtAgain) === boardsOf(replayed) ? dealtAgain : replayed;
}
