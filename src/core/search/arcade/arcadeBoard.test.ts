import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arcadeBoards } from '../../../testing/arcade';
import { drop, legalSwaps, playSwap } from '../../arcade';
import {
  below,
  everyMark,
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
import { kindOf, packLayers } from './layers';

const arcade = rulesetOf({ ruleset: 'arcade' });
const inRuns = (board) => flaggedCells(scan(board).flags).length;
const layers = ({ columns, kinds }) => `${columns} ${kinds}`;

const dropped = arcadeBoards.map((board) => drop(board).board);

test('every mark has a kind of its own, within three bits', () => {
  const kinds = everyMark().map(kindOf);
  expect(new Set(kinds).size).toBe(kinds.length);
  expect(Math.max(...kinds)).toBeLessThan(8);
});

test('every legal swap plays as under the readable rules, draw for draw', () => {
  const agrees = fc.property(dropped, fc.nat().map(String), (board, seed) => {
    const fast = arcade.searchBoard(board);
    const swaps = fast.swaps();
    expect(swaps.map((swap) => String(fast.pairOf(swap))).sort()).toEqual(
      legalSwaps(board).map(String).sort(),
    );

    for (const swap of swaps) {
      const random = randomStream(seed, 'dealer');
      const dealer = (holed) => ({
        gems: holesOf(holed).map(() => below(board.colors, random)),
      });
      const steps = playSwap(
        board,
        fast.pairOf(swap),
        moveContext('cascade', dealer, random, arcade),
      );
      const { score, links, gems } = tallyMove({ before: { board }, steps });
      if (links >= 30) continue;
      const after = afterSwap(fast, swap);
      const { points, ...counts } = fairCascade(after, 'cascade', randomStream(seed, 'dealer'));
      const rest = packLayers(stepsOf(steps, 'scan').at(-1).board);
      expect(
        [points, counts.links, counts.gems, layers(after)].join(),
        `${makeBoardText(board)} ${swapName(board, fast.pairOf(swap))}`,
      ).toBe([score, links, gems, layers(rest)].join());
    }
  });
  fc.assert(agrees, { seed: 1, numRuns: 60 });
});

test('a dealer sees in each hole what the readable rules would', () => {
  const agrees = fc.property(dropped, (board) => {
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
  });
  fc.assert(agrees, { seed: 1, numRuns: 40 });
});
