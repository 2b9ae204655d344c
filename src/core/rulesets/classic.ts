import {
  boardAfter,
  drop,
  isDead,
  isLegal,
  legalSwaps,
  playBomb,
  playSwap,
  quietGems,
  reshuffle,
  settle,
  startingBoard,
} from '../engine';
import { ClassicSearchBoard, pack } from '../search';
import type { Ruleset } from './ruleset';

export const classic: Ruleset = {
  start: (shape, supplied, context, random) =>
    supplied ? boardAfter(settle(supplied, context)) : startingBoard(shape, random),
  faultOf: () => null,
  isLegal,
  legalSwaps,
  isDead,
  playSwap,
  playBomb,
  settle,
  drop,
  quietGems,
  reshuffle,

  allowsReshuffle({ gems }, recorded) {
    // Only a color that holds over half the board can leave no playable layout.
    const commonest = Math.max(...gems.map((gem) => gems.filter((each) => each === gem).length));
    return recorded !== null && (recorded.recolored.length === 0 || 2 * commonest > gems.length);
  },

  searchBoard: (board) => new ClassicSearchBoard(board, pack(board).columns),
  searchSpeed: 1,
};
