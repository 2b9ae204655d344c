import { describe, expect, test } from 'vitest';
import { judgeGame } from '../detector/verdict';
import { HOLE, holesOf, pick, randomStream, range, scan, stepsOf } from '../engine';
import { FAIR } from '../dealers';
import { playOut, resolveMove, withPurchase } from '../game';
import { afterPurchase, direct, inputsOf, isNearMiss, standingOf } from '../levels';
import { applyDiff, boardOf, diffsOf, sceneOf } from '../playback';
import { describeWallTrick, describeBet, describeWeighing } from '../words/story';
import { finishedGames, newBet, plantedGems, riggedGameOf } from './bet';
import {
  anyColor,
  botWinsAgainst,
  dealByHand,
  newHandGame,
  nextHole,
  playOn,
  wouldMatch,
} from './handDealing';
import { caughtGame, fairGameOn } from './detectorGames';
import { neverMatch } from './neverMatch';
import { countSeedWins, rankSeeds } from './seeds';
import seedWins from './seedWins.json';
import { biasesOf, everyEnding, WALL, WALL_REFEREE, wallAttempt } from './wall';

describe('the bet', () => {
  const bets = range(8).map((number) => newBet(`bet-${number}`));

  test('either board can be the rigged one, and only that one has planted gems', () => {
    expect(new Set(bets.map(riggedGameOf))).toEqual(new Set([0, 1]));
    const planted = bets.flatMap((bet) => {
      const [games, rigged] = [finishedGames(bet), riggedGameOf(bet)];
      expect(games.map((game) => game.rigged)).toEqual([rigged === 0, rigged === 1]);
      expect(plantedGems(games[1 - rigged])).toEqual([]);
      return plantedGems(games[rigged]);
    });
    expect(planted.length).toBeGreaterThan(bets.length);
    for (const { fill, index, chance } of planted) {
      expect(scan(fill.board).runs.flat()).toContain(fill.spawns[index].cell);
      expect(chance).toBeGreaterThan(1 / 6);
    }
  });

  test('its words claim no planted gem and no catch that did not happen', () => {
    expect(describeBet(false, 1, 1, [41, 129])).toMatch(
      /^Fooled! Board B .* planted 1 gem that made a match\.$/,
    );
    expect(describeBet(true, 0, 0, [41, 129])).toMatch(
      /^Right! Board A .* none came.* scored less/,
    );
    const { game } = wallAttempt();
    expect(describeWallTrick(game, [0.9, 0.8])).toContain('No moves could have won');
    expect(describeWallTrick(game, [0.9, 1])).toContain('Only 1 of the 2 ways');
    expect(describeBet(true, 0, 2, [41, 41])).toMatch(/scored no more/);
    expect(describeWeighing([false, false], 1)).toMatch(/^We know Board B .* more moves/);
    expect(describeWeighing([false, true], 1)).toMatch(/^It caught Board B/);
    expect(describeWeighing([true, false], 1)).toMatch(/false alarm/);
  });
});

describe('dealing by hand', () => {
  test('the gems of a fair move, dealt one at a time, give that move', () => {
    for (const seed of range(10).map(String)) {
      const start = newHandGame(seed);
      const opening = playOn(start);
      const move = resolveMove(start, opening.steps[0], FAIR);
      let { game } = opening;
      const gems = stepsOf(move.steps, 'fill').flatMap(({ spawns }) =>
        spawns.map(({ gem }) => gem),
      );
      for (const gem of gems.slice(0, -1)) game = dealByHand(game, gem).game;
      expect(game.score).toBe(
        stepsOf(move.steps, 'clear').reduce((sum, { points }) => sum + points, 0),
      );
      const { steps } = dealByHand(game, gems.at(-1));
      expect(steps[0].board).toEqual(stepsOf(move.steps, 'fill').at(-1).board);
    }
  });

  test('its diffs draw the true board, and a gem that would match does', () => {
    for (const number of range(20)) {
      const random = randomStream('by hand', 'dealer', number);
      let scene = sceneOf(newHandGame().board);
      let { game, steps } = playOn(newHandGame());
      for (;;) {
        scene = diffsOf(steps).reduce(applyDiff, scene);
        expect(boardOf(scene).gems).toEqual(game.board.gems);
        if (nextHole(game) === undefined) break;
        const [gem, hole] = [pick(range(5), random), holesOf(game.board)[0]];
        const foretold = wouldMatch(game, gem);
        ({ game, steps } = dealByHand(game, gem));
        expect(scan(steps[0].board).runs.flat().includes(hole)).toBe(foretold);
      }
      expect(game.score >= 20 || (game.movesMade === 4 && !game.board.gems.includes(HOLE))).toBe(
        true,
      );
    }
  });

  test('the bot mostly wins against chance, and seldom against the code on show', () => {
    expect([anyColor, neverMatch].map((picker) => botWinsAgainst(picker))).toEqual([59, 7]);
  });
});

test('every way to play the wall is a near miss, and paying turns the director', () => {
  const { game, practiceCareer } = wallAttempt();
  const endings = everyEnding(game);
  expect(endings).toHaveLength(40);
  expect(endings.filter((progress) => progress >= 1 || !isNearMiss(progress))).toEqual([]);
  const fairly = everyEnding(game, { ...WALL_REFEREE, decide: () => ({ dealing: FAIR }) });
  expect([fairly.filter((progress) => progress >= 1).length, fairly.length]).toEqual([5, 41]);

  expect(biasesOf(playOut(game, WALL_REFEREE, FAIR, 'greedy').game).unpaid.map(Math.sign)).toEqual([
    -1, -1, -1,
  ]);

  const paid = standingOf(WALL, withPurchase(game, 'moves'));
  const { dealing } = direct(
    'profit',
    inputsOf(afterPurchase(practiceCareer, 'moves', 0), paid, 0),
  );
  expect(dealing.bias).toBeGreaterThan(0);
});

test('the table of seeds is what the bot wins today, from never to always', () => {
  expect(countSeedWins()).toEqual(seedWins);
  const ranked = rankSeeds(seedWins);
  expect([ranked[0], ranked[99]]).toEqual([
    { seed: 2, wins: 0 },
    { seed: 94, wins: 20 },
  ]);
}, 30_000);

test('the detector catches the long game, and nothing in as many moves of the hopeless seed', () => {
  const caught = judgeGame(caughtGame());
  const picked = judgeGame(fairGameOn(rankSeeds(seedWins)[0].seed, caught.moves));
  expect([caught.rigged, caught.moves, picked.rigged, picked.moves]).toEqual([true, 12, false, 12]);
});
