import { expect, test } from 'vitest';
import { evenly, fromBag, gameUnder, lastRefillsOf, movesOf } from '../../testing/loadedGames';
import { refillsUnder } from '../../testing/loadedGames';
import { judgeMoves } from '../detector/moveLog';
import { judgePool } from '../detector/pool';
import { judgeRefills } from '../detector/refillLog';
import { addUp } from '../detector/sums';
import { judgeGame } from '../detector/verdict';
import { weighGame } from '../detector/weighedGame';
import { range } from '../engine';
import { describeGuesses, oddsName } from './evidence';
import { describeEvidence, describeLeaning, describePool } from './verdicts';
import { describeSensitivity, describeVerdict, verdictName } from './verdicts';

const under = (seed, ...stints) => judgeGame(gameUnder(seed, stints));
const said = (verdict, source = 'replay') => describeVerdict({ verdict, source }).join('\n');
const saidOfPool = (verdicts) =>
  describePool(
    judgePool(verdicts),
    verdicts.map((verdict) => ({ verdict, source: 'replay' })),
  ).join('\n');

const fair = under('fair', [30]);
const stingy = under('stingy', [15, 'stingy']);
const green = judgeRefills(refillsUnder('green', fromBag([1, 1, 1, 6, 1, 1])));

test('evidence is on one scale, and is never rounded up to the threshold', () => {
  expect([0, 1.9999, 2, Math.log10(2560), 18.7, -1.5].map(oddsName)).toEqual([
    '1 to 1',
    '99 to 1',
    '100 to 1',
    '2,500 to 1',
    '10¹⁸ to 1',
    '1 to 31',
  ]);
});

test('another game’s dealer is uneven, and never rigged', () => {
  expect(verdictName(true, [{ source: 'replay', verdict: fair }])).toBe('rigged');
  expect(
    verdictName(true, [
      { source: 'replay', verdict: fair },
      { source: 'log', verdict: green },
    ]),
  ).toBe('uneven');
  expect(verdictName(false, [{ source: 'log', verdict: green }])).toBe('no evidence');
});

test('a side and a dealer of ours are named only where they fit', () => {
  expect(said(stingy)).toMatch(/^The dealer worked against the player\. .* most like Stingy\.$/);
  expect(said(under('kind', [3, 'generous']))).toMatch(
    /^The dealer worked for the player\. .* 100% .* Generous\.$/,
  );
  expect(said(green)).toMatch(
    /^The dealer was uneven\. It dealt green \d+% of the time\. A fair dealer would do so 17% of the time\.$/,
  );
  expect(said(green, 'log')).toMatch(/It dealt color 3 \d/);
  expect(said(stingy)).toMatch(/few swaps to make.* dealt one of those only \d/);
  expect(said(fair)).not.toMatch(/uneven|player|most like/);
});

test('the share that it states is the share that was dealt', () => {
  const refills = refillsUnder('green', fromBag([1, 1, 1, 6, 1, 1]));
  const dealt = refills.flatMap(({ before, after }) =>
    after.gems.filter((_, cell) => before.gems[cell] < 0),
  );
  const share = Math.round((100 * dealt.filter((gem) => gem === 3).length) / dealt.length);
  expect(said(green)).toContain(`green ${share}%`);
});

test.each([
  [0.172, 0.1667, '17.2%', '16.7%'],
  [0.003, 0.18, '0.3%', '18%'],
  [0.998, 0.18, '99.8%', '18%'],
])(
  '%d against %d reads neither as equal, nor falsely as never or always',
  (share, even, ...shown) => {
    expect(describeLeaning({ trait: 'runs', share, even }, 'log').match(/[\d.]+%/g)).toEqual(shown);
  },
);

test('none of the time is said as 0%, with no "only"', () => {
  expect(describeLeaning({ trait: 'swaps', share: 0, even: 0.26 }, 'log')).toBe(
    'Where some colors would open up more swaps, it dealt one of those 0% of the time. An even dealer would do so 26% of the time.',
  );
});

test('moves are named only for a part of a game, in their order, and as rows in a log', () => {
  const turned = under('d0', [15, 'stingy'], [4, 'generous']);
  expect(said(turned)).toMatch(
    /against the player in about moves 1 to 15\..*\n.*for the player in about moves 16 to 19\./,
  );
  expect(said(turned, 'log')).toContain('in about rows 1 to 15');
  expect(said({ ...stingy, stretches: [{ ...stingy.stretches[0], from: 4, to: 4 }] })).toContain(
    'in about move 4.',
  );
});

test('the page says how rare the evidence is, and never that it is rarer', () => {
  expect(
    [0.9, 1.999, 2.41, 18].map((evidence) => describeEvidence({ evidence, gems: 1200 })),
  ).toEqual([
    '1,200 gems were weighed. A fair dealer can easily look like this.',
    '1,200 gems were weighed. At most 1 fair game in 99 looks this odd. The detector waits for 1 in 100.',
    '1,200 gems were weighed. At most 1 fair game in 250 looks this odd.',
    '1,200 gems were weighed. At most 1 fair game in a million looks this odd.',
  ]);
});

test('a verdict on a log says what it could use, and that uneven is not unfair', () => {
  const game = gameUnder('careful', [[20]]);
  const [moves, last] = [judgeMoves(movesOf(game)), judgeRefills(lastRefillsOf(game))];
  expect(said(moves, 'log')).toMatch(/probably have .*missed/);
  expect(said(moves, 'log')).toContain(`could use ${moves.log.used} of 20 moves`);
  expect(said(last, 'log')).toMatch(/Refills may be missing.* \d+ of 20 rows.* log every refill/);
  for (const verdict of [moves, last, green])
    expect(said(verdict, 'log')).toMatch(/deal unevenly by design.*never caught here\.$/);
  expect([green, moves].map((each) => said(each, 'log').includes('need not be aimed'))).toEqual([
    true,
    false,
  ]);
  expect(said({ ...green, log: { ...green.log, missingColor: 0 } }, 'log')).toMatch(
    /Color 0 all but stops appearing\. A level/,
  );
  expect(said({ ...green, log: undefined }, 'log')).toContain('Open its file again');
});

test('too few moves get no verdict', () => {
  const verdict = judgeMoves(movesOf(gameUnder('few', [[5]])));
  expect(verdictName(false, [{ source: 'log', verdict }])).toBe('too few moves');
  expect(said(verdict, 'log')).toMatch(/^There is no verdict yet: that takes at least 10 moves/);
});

test('what it would have shown or missed follows the amount of play, and is so', () => {
  const caught = (...stint) => range(6).filter((n) => under(`r${n}`, stint).rigged).length;
  const [shown, missed] = describeSensitivity(under('short', [15]).sums).split('missed');
  expect([shown.includes('also leaves few swaps'), caught(15, 'stingy')]).toEqual([true, 6]);
  expect([missed.includes('only holds back matches'), caught(15, 'dice', -1)]).toEqual([true, 0]);
  expect(describeSensitivity(under('long', [50]).sums)).toMatch(
    /caught .*only holds back matches.* missed/,
  );
  expect(caught(50, 'dice', -1)).toBe(6);

  expect(describeSensitivity(addUp([]))).toMatch(
    /^This much play would probably have missed a dealer who holds back/,
  );
  expect(describeSensitivity(addUp(Array(60).fill(fair.sums)))).toMatch(
    /caught .*a little more likely\. A milder bias could still hide/,
  );
});

test('a pool says "across these games" only where one dealer fits them all', () => {
  const others = range(3).map((n) => judgeRefills(refillsUnder(`even${n}`, evenly)));
  expect(saidOfPool([stingy, under('too', [15, 'stingy'])])).toMatch(
    /against the player across these games.*\n2 of the 2 games stand out/,
  );
  expect(saidOfPool([stingy, ...others])).toMatch(
    /^The dealer worked against the player in the clearest case.*seems to vary.*\n1 of the 4 games stands out by itself/,
  );
  expect(saidOfPool(others)).toMatch(
    /^That does not prove it fair.*\nNo game stands out by itself\.$/,
  );
  expect(saidOfPool([{ ...fair, rigged: true }, ...others])).toMatch(/1 of the 4 .* by chance/);
});

test('suspicious gems come only from the moves of a dealer that is named', () => {
  const gemsOf = (...stints) => weighGame(gameUnder('d0', stints), '', 'played').suspicious;
  expect(gemsOf([20])).toEqual([]);
  expect(gemsOf([20], [15, 'stingy']).map(({ turn }) => turn.before.movesMade >= 18)).toEqual([
    true,
    true,
    true,
  ]);
});

test('a guesser beats chance only at the threshold, and is otherwise told why not', () => {
  expect(
    [
      [0, 0],
      [0, 1],
      [5, 5],
    ].map((tally) => describeGuesses(...tally)),
  ).toEqual(Array(3).fill(expect.stringContaining('the score to beat')));
  expect(describeGuesses(7, 1)).toContain('could still be luck');
  expect(describeGuesses(18, 1)).toContain('better than chance');
});
