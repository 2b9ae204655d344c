import fc from 'fast-check';
import {
  below,
  CRATE,
  GAP,
  HOLE,
  LIMITS,
  moveContext,
  pick,
  PRISM,
  randomStream,
  range,
  specialMarks,
  STONE,
} from '../core/engine';
import { parseBoardUnder, parseSetup } from '../core/formats';
import { newGame } from '../core/game';
import { rulesetOf } from '../core/rulesets';

export const arcadeBoard = (text, colors = undefined) => parseBoardUnder('arcade', text, colors);

export const arcadeGameOn = (board, seed = 'test') =>
  newGame(parseSetup({ board, ruleset: 'arcade' }, seed));

/** `a5-b5` leaves too little room for any swap, unless the dealer happens to give one. */
export const CRAMPED = '0k0k120k0k/______/______/______/p3____';

/** A dealer that hands out these digits, one string per link. */
export function scriptedArcade(dealt) {
  const dealer = (_board, link) => ({ gems: [...dealt[link - 1]].map(Number), reasons: null });
  return moveContext(
    'cascade',
    dealer,
    randomStream('test', 'dealer'),
    rulesetOf({ ruleset: 'arcade' }),
  );
}

/** Every kind of cell, at random. Its gems may stand in runs, and a share of them are holes. */
export function strewnBoard(seed, holeShare = 0) {
  const random = randomStream(`strewn ${seed}`, 'start');
  const [cols, rows, colors] = [5 + below(6, random), 5 + below(6, random), 4 + below(4, random)];
  const clutter = pick([0.05, 0.15, 0.3], random);
  const gems = range(cols * rows).map(() => {
    if (random() < clutter) return pick([PRISM, GAP, GAP, CRATE, STONE], random);
    return random() < holeShare ? HOLE : below(colors, random);
  });
  const marks = gems.map((gem) =>
    gem >= 0 && random() < clutter ? pick([...specialMarks(), 'lock', 'lock'], random) : 'plain',
  );
  const jelly = gems.map((gem) => (gem !== GAP && random() < clutter ? 1 + below(2, random) : 0));
  return { cols, rows, colors, ruleset: 'arcade', gems, marks, jelly };
}

/** Any arcade board, for property tests. A failing one shrinks to a small board of plain gems. */
export const arcadeBoards = fc
  .record({
    cols: fc.integer(LIMITS.cols),
    rows: fc.integer(LIMITS.rows),
    colors: fc.integer(LIMITS.colors),
    plainness: fc.constantFrom(60, 20, 8),
  })
  .chain(({ cols, rows, colors, plainness }) => {
    const color = fc.noBias(fc.nat(colors - 1));
    const cells = (gem, mark, weight) => ({ arbitrary: fc.record({ gem, mark }), weight });
    const cell = fc.oneof(
      { withCrossShrink: true },
      cells(color, fc.constant('plain'), plainness),
      cells(color, fc.constantFrom(...specialMarks(), 'lock'), 3),
      cells(fc.constantFrom(HOLE, PRISM, GAP, CRATE, STONE), fc.constant('plain'), 3),
    );
    return fc.array(cell, { minLength: cols * rows, maxLength: cols * rows }).map((all) => ({
      ...{ cols, rows, colors, ruleset: 'arcade' },
      gems: all.map(({ gem }) => gem),
      marks: all.map(({ mark }) => mark),
      jelly: all.map(() => 0),
    }));
  });

/** So many setups whose layouts are strewn, and from which a game can start. */
export function strewnSetups(count) {
  const setups = [];
  for (let seed = 0; setups.length < count; seed++) {
    const strewn = strewnBoard(seed);
    const { cols, rows, colors, ruleset, marks } = strewn;
    const gems = strewn.gems.map((gem, cell) => (gem >= 0 && marks[cell] === 'plain' ? HOLE : gem));
    const board = { ...strewn, gems };
    const rules = { cols, rows, colors, scoring: 'cascade', ruleset };
    if (!rulesetOf(board).faultOf(board)) setups.push({ seed: `strewn ${seed}`, rules, board });
  }
  return setups;
}
