import { expect, test } from 'vitest';
import { evenly, fromBag, gameUnder, refillsUnder } from '../../testing/loadedGames';
import { weighGame } from '../detector/weighedGame';
import { judgePool } from '../detector/pool';
import { addUp } from '../detector/sums';
import { judgeGame, judgeRefills } from '../detector/verdict';
import { range } from '../engine';
import { describeGuesses, oddsName } from './evidence';
import {
  describeLeaning,
  describePeak,
  describePool,
  describeSensitivity,
  describeVerdict,
  verdictName,
} from './verdicts';

const under = (seed, ...stints) => judgeGame(gameUnder(seed, stints));
const said = (verdict, source = 'replay') => describeVerdict(verdict, source).join('\n');
const saidOfPool = (verdicts) => describePool(judgePool(verdicts), []).join('\n');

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
  expect(verdictName(true, [{ source: 'replay' }])).toBe('rigged');
  expect(verdictName(true, [{ source: 'replay' }, { source: 'log' }])).toBe('uneven');
  expect(verdictName(false, [{ source: 'log' }])).toBe('no evidence');
});

test('a side and a dealer of ours are named only where they fit', () => {
  expect(said(stingy)).toMatch(/^The gems went against the player\. .* is Stingy\.$/);
  expect(said(under('kind', [3, 'generous']))).toMatch(
    /^The gems favored the player\. .* 100% .* Generous\.$/,
  );
  expect(said(green)).toMatch(
    /^It dealt green \d+% of the time\. An even dealer would do so 17% of the time\.$/,
  );
  expect(said(green, 'log')).toMatch(/It dealt color 3 \d/);
  expect(said(stingy)).toMatch(/more swaps than average only \d/);
  expect(said(fair)).not.toMatch(/leaned|player|closest/);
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
  [0, 0.18, '0%', '18%'],
])(
  '%d against %d reads neither as equal, nor falsely as never or always',
  (share, even, ...shown) => {
    expect(describeLeaning({ trait: 'runs', share, even }, 'log').match(/[\d.]+%/g)).toEqual(shown);
  },
);

test('moves are named only for a part of a game, in their order, and as rows in a log', () => {
  const turned = under('d0', [15, 'stingy'], [4, 'generous']);
  expect(said(turned)).toMatch(
    /against the player in about moves 1 to 15\..*\n.*favored the player in about moves 16 to 19\./,
  );
  expect(said(turned, 'log')).toContain('in about rows 1 to 15');
  expect(said({ ...stingy, stretches: [{ ...stingy.stretches[0], from: 4, to: 4 }] })).toContain(
    'in about move 4.',
  );
});

test('the threshold is said to be reached only where it was', () => {
  const move = stingy.byMove.findIndex((log) => log >= 2) + 1;
  expect(describePeak(stingy, 'replay')).toContain(
    `reached 100 to 1 in move ${move}, and peaked at 10`,
  );
  expect(describePeak({ ...fair, evidence: 1.999 }, 'log')).toMatch(
    /evidence peaked at 99 to 1\.$/,
  );
  expect(describePeak({ ...fair, evidence: 0 }, 'log')).toContain(
    'stayed at about 1 to 1 or below',
  );
});

test('what it would have shown or missed follows the amount of play, and is so', () => {
  const caught = (...stint) => range(6).filter((n) => under(`r${n}`, stint).rigged).length;
  const [shown, missed] = describeSensitivity(under('short', [15]).sums).split('missed');
  expect([shown.includes('fewest swaps'), caught(15, 'stingy')]).toEqual([true, 6]);
  expect([missed.includes('only avoids runs'), caught(15, 'dice', -1)]).toEqual([true, 0]);
  expect(describeSensitivity(under('long', [50]).sums)).toMatch(
    /shown .*only avoids runs.* missed/,
  );
  expect(caught(50, 'dice', -1)).toBe(6);

  expect(describeSensitivity(addUp([]))).toMatch(
    /^This much play would probably have missed a dealer who avoids/,
  );
  expect(describeSensitivity(addUp(Array(60).fill(fair.sums)))).toMatch(
    /shown .*1\.4 times as likely\. A milder leaning could still hide/,
  );
});

test('a pool says "across these games" only where one dealer fits them all', () => {
  const others = range(3).map((n) => judgeRefills(refillsUnder(`even${n}`, evenly)));
  expect(saidOfPool([stingy, under('too', [15, 'stingy'])])).toMatch(
    /against the player across these games.*\n2 of the 2 games are flagged/,
  );
  expect(saidOfPool([stingy, ...others])).toMatch(
    /^The dealing seems to vary.*against the player in the clearest case.*\n1 of the 4 games is flagged by itself/,
  );
  expect(saidOfPool(others)).toMatch(
    /^That does not mean “fair”.*\nNo game is flagged by itself\.$/,
  );
  expect(saidOfPool([{ ...fair, rigged: true }, ...others])).toMatch(/1 of the 4 .* Chance alone/);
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

test('a guesser beats chance only at the threshold, and is over half only when that is so', () => {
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
