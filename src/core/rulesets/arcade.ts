import * as rules from '../arcade';
import { asArcade, isPlainGem } from '../arcade';
import { HOLE, range, withGems } from '../engine';
import { ArcadeSearchBoard } from '../search/arcade/arcadeBoard';
import { packLayers } from '../search/arcade/layers';
import { arcadeNotation } from './arcadeNotation';
import type { Ruleset } from './ruleset';

export const arcade: Ruleset = {
  start(shape, supplied, _context, random) {
    const holes = range(shape.cols * shape.rows).map(() => HOLE);
    return rules.startingBoard(asArcade(supplied ?? withGems(shape, holes)), random);
  },
  faultOf: (layout) => rules.layoutFault(asArcade(layout)),
  isLegal: (board, pair) => rules.isLegal(asArcade(board), pair),
  legalSwaps: (board) => rules.legalSwaps(asArcade(board)),
  isDead: (board) => rules.isDead(asArcade(board)),
  playSwap: (board, pair, context) => rules.playSwap(asArcade(board), pair, context),
  playBomb: (board, center, context) => rules.playBomb(asArcade(board), center, context),
  settle: (board, context) => rules.settle(asArcade(board), context),
  drop: (board) => rules.drop(asArcade(board)),
  quietGems: rules.quietGems,
  reshuffle: (dead, random) => rules.reshuffle(asArcade(dead), random),

  allowsReshuffle(board, recorded) {
    const dead = asArcade(board);
    if (!recorded) return rules.buildReshuffle(dead) === null;
    const { sources, recolored } = recorded;
    const keepsTheRest = sources.every((source, cell) =>
      isPlainGem(dead, cell)
        ? recorded.board.gems[cell] >= 0
        : source === cell && !recolored.includes(cell),
    );
    return keepsTheRest && recolored.length <= (rules.buildReshuffle(dead)?.recolored.length ?? 0);
  },

  searchBoard: (board) => new ArcadeSearchBoard(packLayers(asArcade(board))),
  searchSpeed: 0.3,
  notation: arcadeNotation,
};
