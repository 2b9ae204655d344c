import { Hole } from '../dealers';
import { cellBeside, FAILSAFE_LINK, HOLE, holesOf, range, stepsOf, withGems } from '../engine';
import type { Board, Cell, Gem, Gems, HoleView } from '../engine';
import { replayMove, type Turn } from '../game';
import { rulesetOf } from '../rulesets';
import { countColors } from './logBoard';

/**
 * What can be known of a hole before its gem comes. Each list has an entry for each color of
 * `palette`, among which a fair dealer chooses evenly.
 */
export interface OpenHole extends HoleView {
  readonly cell: Cell;
  readonly palette: Gems;
  /** How many gems of each color the board holds. */
  readonly counts: readonly number[];
  /** The gem that was dealt last. */
  readonly previous: Gem;
  readonly below: Gem;
  readonly beside: Gems;
}

export interface DealtGem extends OpenHole {
  readonly gem: Gem;
}

export function openHole(
  board: Board,
  cell: Cell,
  { gain, moves }: HoleView,
  palette: Gems,
  previous: Gem,
): OpenHole {
  const near = (across: number, down: number): Gem =>
    board.gems[cellBeside(board, cell, across, down) ?? cell];
  const [below, beside] = [near(0, 1), [near(-1, 0), near(1, 0)]];
  const byColor = countColors(board);
  const counts = palette.map((color) => byColor[color]);
  return { cell, palette, gain, moves, counts, previous, below, beside };
}

/** The gems that the dealer chose, turn by turn. Who is recorded as the dealer is never looked at. */
export function* gemsDealtIn(turns: readonly Turn[]): Generator<DealtGem[]> {
  let previous = HOLE;
  for (const turn of turns) {
    const { steps } = replayMove(turn.before, turn);
    const fills = stepsOf(steps, 'fill');
    yield stepsOf(steps, 'drop')
      .slice(0, FAILSAFE_LINK - 1)
      .flatMap(({ board }, link) => {
        const packed = rulesetOf(board).searchBoard(board);
        const places = packed.holes();
        const gems = board.gems.slice();
        const [filling, palette] = [withGems(board, gems), range(board.colors)];
        return holesOf(board).map((cell, i) => {
          const hole = openHole(filling, cell, new Hole(packed, places[i]), palette, previous);
          const gem = fills[link].board.gems[cell];
          packed.put(places[i], gem);
          gems[cell] = previous = gem;
          return { ...hole, gem };
        });
      });
  }
}
