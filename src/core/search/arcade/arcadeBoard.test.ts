import { expect, test } from 'vitest';
import { strewnBoard } from '../../../testing/arcade';
import { drop, legalSwaps, playSwap } from '../../arcade';
import {
  below,
  flaggedCells,
  holesOf,
  moveContext,
  randomStream,
  range,
  scan,
  stepsOf,
} from '../../engine';
import { makeBoardText, swapName } from '../../formats';
import { tallyMove } from '../../game';
import { rulesetOf } from '../../rulesets';
import { afterSwap, fairCascade } from '../cascade';
import { packLayers } from './layers';

const arcade = rulesetOf({ ruleset: 'arcade' });
const inRuns = (board) => flaggedCells(scan(board).flags).length;
const layers = ({ columns, kinds }) => `${columns} ${kinds}`;

test('every legal swap plays as under the readable rules, draw for draw', () => {
  for (const board of range(60).map((seed) => drop(strewnBoard(seed, seed % 2 ? 0.05 : 0)).board)) {
    const fast = arcade.searchBoard(board);
    const swaps = fast.swaps();
    expect(swaps.map((swap) => String(fast.pairOf(swap))).sort()).toEqual(
      legalSwaps(board).map(String).sort(),
    );

    for (const swap of swaps) {
      const random = randomStream('same', 'dealer');
      const dealer = (dropped) => ({
        gems: holesOf(dropped).map(() => below(board.colors, random)),
      });
      const steps = playSwap(
        board,
        fast.pairOf(swap),
        moveContext('cascade', dealer, random, arcade),
      );
      const { score, links, gems } = tallyMove({ before: { board }, steps });
      if (links >= 30) continue;
      const after = afterSwap(fast, swap);
      const { points, ...counts } = fairCascade(after, 'cascade', randomStream('same', 'dealer'));
      const rest = packLayers(stepsOf(steps, 'scan').at(-1).board);
      expect(
        [points, counts.links, counts.gems, layers(after)].join(),
        `${makeBoardText(board)} ${swapName(board, fast.pairOf(swap))}`,
      ).toBe([score, links, gems, layers(rest)].join());
    }
  }
});

test('a dealer sees in each hole what the readable rules would', () => {
  for (const seed of range(30)) {
    let { board } = drop(strewnBoard(seed, 0.12));
    const fast = arcade.searchBoard(board);
    const holes = fast.holes();
    expect(holes).toHaveLength(holesOf(board).length);
    for (const [i, cell] of holesOf(board).entries()) {
      const tried = range(board.colors).map((gem) => ({
        ...board,
        gems: board.gems.with(cell, gem),
      }));
      expect([fast.moves(holes[i]), tried.map((_, gem) => fast.gain(holes[i], gem))]).toEqual([
        tried.map((each) => legalSwaps(each).length),
        tried.map((each) => inRuns(each) - inRuns(board)),
      ]);
      fast.put(holes[i], cell % board.colors);
      board = tried[cell % board.colors];
    }
  }
});
