import { describe, expect, test } from 'vitest';
import {
  arcadeBoard,
  arcadeGameOn,
  CRAMPED,
  strewnBoard,
  strewnSetups,
} from '../../testing/arcade';
import { moveOn } from '../../testing/games';
import { DEALINGS } from '../../testing/golden';
import { rateSwaps } from '../bots';
import { dealingOf, FAIR, createDealer } from '../dealers';
import { judgeGame } from '../detector/verdict';
import { fill, flaggedCells, GAP, HOLE, holesOf, pick, randomStream, range, scan } from '../engine';
import { makeBoardText, parseSetup, swapName } from '../formats';
import {
  advance,
  advise,
  bestKey,
  FREE_PLAY,
  limitedPlay,
  newGame,
  playOut,
  redo,
  resolveMove,
  reviewSwap,
  undo,
} from '../game';
import { fairSamples } from '../rigging/expectedPoints';
import { applyDiff, boardOf, diffOf, diffsOf, sceneOf } from '../playback';
import { makeReplay } from '../replay/file';
import { parseReplay } from '../replay/read';
import { makeSave, parseSave } from '../replay/save';
import { rulesetOf } from '.';

const arcade = rulesetOf({ ruleset: 'arcade' });
const inRuns = (board) => flaggedCells(scan(board).flags).length;
const gaps = ({ gems }) => gems.map((gem) => gem === GAP).join();

describe('on strewn boards, under every dealer', () => {
  const played = strewnSetups(3 * DEALINGS.length).map((setup, i) => {
    let game = newGame(setup);
    const moves = [];
    while (moves.length < 5 && !game.position.stuck) {
      const cell = pick(range(game.start.gems.length), randomStream(setup.seed, 'bot'));
      const action =
        moves.length === 2
          ? { kind: 'bomb', cell }
          : { kind: 'swap', pair: advise(game.position, 'random').pair };
      moves.push(resolveMove(game.position, action, DEALINGS[i % DEALINGS.length]));
      game = advance(game, moves.at(-1));
    }
    return { game, moves };
  });
  const moves = played.flatMap((each) => each.moves);

  test('every move ends at rest: no hole, no run, and a swap unless it is stuck', () => {
    for (const { kind, board } of moves.map(({ steps }) => steps.at(-1))) {
      expect([board.gems.includes(HOLE), inRuns(board), arcade.isDead(board)]).toEqual([
        false,
        0,
        kind === 'stuck',
      ]);
    }
    const kinds = new Set(moves.flatMap(({ steps }) => steps.map(({ kind }) => kind)));
    expect([...kinds]).toEqual(expect.arrayContaining(['combine', 'fire', 'forge', 'reshuffle']));
  });

  test('gaps never move, and jelly only goes with a piece that is cleared on it', () => {
    for (const { before, steps } of moves) {
      const jelly = before.board.jelly.slice();
      for (const step of steps) {
        if (step.kind === 'clear')
          for (const cell of step.cells) jelly[cell] = Math.max(0, jelly[cell] - 1);
        expect(`${gaps(step.board)} ${step.board.jelly}`).toBe(`${gaps(before.board)} ${jelly}`);
      }
    }
  });

  test('diffs rebuild the board, link by link and step by step', () => {
    const text = (scene) => makeBoardText(boardOf(scene));
    for (const { before, steps } of moves) {
      let scene = sceneOf(before.board);
      const ends = steps.filter(({ kind }) => ['swap', 'fill', 'reshuffle'].includes(kind));
      expect(diffsOf(steps).map((diff) => text((scene = applyDiff(scene, diff))))).toEqual(
        ends.map(({ board }) => makeBoardText(board)),
      );
      expect(new Set(scene.pieces.map(({ id }) => id)).size).toBe(scene.pieces.length);

      scene = sceneOf(before.board);
      for (const step of steps.slice(0, 15)) {
        if (diffOf(step)) scene = applyDiff(scene, diffOf(step));
        expect(text(scene)).toBe(makeBoardText(step.board));
      }
    }
  });

  test('a replay, a save, and an undo with its redo each give the same game', () => {
    for (const { game } of played) {
      const saved = parseSave(JSON.parse(JSON.stringify(makeSave(undo(game)))));
      expect(saved.setup.board).toEqual(game.setup.board);
      for (const { position, tally } of [parseReplay(makeReplay(game)), redo(saved)]) {
        expect({ position, tally }).toEqual({ position: game.position, tally: game.tally });
      }
      expect(game.tally.byColor.every(Number.isInteger)).toBe(true);
    }
  });
});

describe('the dealers', () => {
  const dealOn = (board, dealer, bias = 0, n = 0) =>
    createDealer(dealingOf(dealer, bias), 'cascade', randomStream('deal', 'dealer', n))(board, 1);

  /** Every color makes a run in c3, unless c4 is dealt another color than c5. */
  const CORNERED = '__0k__/__0k__/11.22/__.__/__3__';
  const FORCED = '__0k___/__0k___/11.222/__3___/__3__.';

  test('cruel equals brute force: the least gain, and then the fewest swaps', () => {
    const strewn = range(250).map((seed) => arcade.drop(strewnBoard(seed, 0.05)).board);
    const boards = [arcadeBoard(CORNERED, 4), arcadeBoard(FORCED, 4), ...strewn].filter(
      (board) => board.colors ** holesOf(board).length <= 256,
    );
    expect(boards.length).toBeGreaterThan(100);
    const cost = (board) => 1000 * inRuns(board) + arcade.legalSwaps(board).length;
    for (const board of boards) {
      const fills = holesOf(board).reduce(
        (found) => found.flatMap((gems) => range(board.colors).map((gem) => [...gems, gem])),
        [[]],
      );
      const least = Math.min(...fills.map((gems) => cost(fill(board, gems).board)));
      expect(cost(fill(board, dealOn(board, 'cruel').gems).board)).toBe(least);
    }
  });

  test('cruel sees a run coming, and deals around it', () => {
    const board = arcadeBoard(CORNERED, 4);
    for (const n of range(20))
      expect(inRuns(fill(board, dealOn(board, 'cruel', 0, n).gems).board)).toBe(0);
  });

  test('where every color makes a run, stingy takes the least, and lookahead still deals', () => {
    expect(dealOn(arcadeBoard(FORCED, 4), 'stingy').reasons.hands[0]).toMatchObject({
      gain: [3, 3, 1, 3],
      odds: [0, 0, 1, 0],
    });
    const wide = arcadeBoard('__0k_____/__0k___../11.222../__3___../__3___..', 4);
    expect(dealOn(wide, 'lookahead', -1).gems).toHaveLength(9);
  });

  test('are caught by the detector, and the fair one is not', () => {
    const start = newGame(parseSetup({ ruleset: 'arcade' }, 'caught'));
    const verdicts = ['fair', 'stingy', 'generous'].map(
      (dealer) =>
        judgeGame(playOut(start, limitedPlay(12), dealingOf(dealer), 'random').game).rigged,
    );
    expect(verdicts).toEqual([false, true, true]);
  });
});

describe('a swap that fires a stripe', () => {
  const { position } = arcadeGameOn('1234512/3451234/5120451/20v05123/4512345/1204512/0051234');
  const pairOf = (name) =>
    arcade.legalSwaps(position.board).find((pair) => swapName(position.board, pair) === name);

  test.each(['greedy', 'sure', 'ev'])('is worth more to %s than a plain three', (bot) => {
    expect(swapName(position.board, advise(position, bot).pair)).toBe('d3-d4');
  });

  test('counts all that it clears, in a rating, an outlook and a review', () => {
    const rated = rateSwaps('greedy', position.board, 'cascade', null);
    expect(rated.find(({ pair }) => String(pair) === String(pairOf('d3-d4'))).value).toBe(9);
    const outlook = fairSamples(position, { kind: 'swap', pair: pairOf('d3-d4') }, 50);
    expect(Math.min(...outlook.map(({ points }) => points))).toBe(9);
    expect(reviewSwap(position, pairOf('c6-c7')).gain).toBeGreaterThan(3);
  });
});

test('a game with no reshuffle is over, is saved as that, and takes no further move', () => {
  const start = arcadeGameOn(CRAMPED);
  const game = advance(start, moveOn(start, 'a5-b5'));
  expect([game.position.stuck, FREE_PLAY.isOver(game), FREE_PLAY.isOver(undo(game))]).toEqual([
    true,
    true,
    false,
  ]);
  expect(playOut(start, limitedPlay(30), FAIR, 'sure').game.turns).toHaveLength(1);
  expect(parseSave(makeSave(game)).position.stuck).toBe(true);

  const data = JSON.parse(makeReplay(game));
  data.moves.push({ bomb: 'a1', dealer: 'fair', dealt: [''] });
  expect(() => parseReplay(JSON.stringify(data))).toThrow(
    'Move 2 is wrong: the game was already over',
  );
});

describe('a replay', () => {
  const start = arcadeGameOn('_..._/..x../.2k.../..s../_..._');
  const { game } = playOut(start, limitedPlay(12), dealingOf('cruel'), 'random');
  const at = game.turns.findIndex(({ reshuffle }) => reshuffle);
  function edited(change) {
    const data = JSON.parse(makeReplay(game));
    change(data, data.moves[at]);
    return JSON.stringify(data);
  }

  test.each([
    [({ rules }) => (rules.ruleset = 'turbo'), 'rules.ruleset cannot be “turbo”'],
    [(_, move) => delete move.reshuffle, 'lists no reshuffle'],
    [(_, { reshuffle }) => (reshuffle.board = reshuffle.board.replace('_', '0')), 'its reshuffle'],
    [
      (_, { reshuffle }) => (reshuffle.board = reshuffle.board.replace(/\d/, '$&h')),
      'its reshuffle',
    ],
    [(_, { reshuffle }) => reshuffle.from.reverse(), 'its reshuffle changes the gems'],
  ])('is refused with cause %#', (change, cause) => {
    expect(() => parseReplay(edited(change))).toThrow(cause);
  });

  test('keeps the label of a dealer that is not known here', () => {
    const text = edited(({ moves }) => Object.assign(moves[0], { dealer: 'Sly.js', bias: 0.5 }));
    expect(JSON.parse(makeReplay(parseReplay(text)))).toEqual(JSON.parse(text));
  });

  test('is version 2, where a classic one is still version 1 and names no ruleset', () => {
    const classic = makeReplay(newGame(parseSetup({ ruleset: 'Classic' }, '1')));
    expect([JSON.parse(makeReplay(game)).version, JSON.parse(classic).version]).toEqual([2, 1]);
    expect(classic).not.toContain('ruleset');
  });
});

test('a seed starts the same under both rulesets, and each has its own best score', () => {
  const setups = ['classic', 'arcade'].map((ruleset) =>
    parseSetup({ ruleset, mode: 'short' }, '7'),
  );
  expect(newGame(setups[1]).start.gems).toEqual(newGame(setups[0]).start.gems);
  expect(setups.map(bestKey)).toEqual(['short 8x8x6 cascade', 'short 8x8x6 cascade arcade']);
});
