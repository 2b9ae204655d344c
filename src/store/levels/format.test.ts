import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { reasonSentence, ruleTitle } from '../../core/words/directors';
import { decode, encode } from '../../platform/storage/format';
import { levelsFormat } from './format';

const stored = (version) => readFileSync(`src/testing/stored/levels.v${version}.json`, 'utf8');
const rewritten = (levels) => decode(levelsFormat, encode(levelsFormat, levels));
const said = ({ log }) =>
  log[0].map((effect) => [ruleTitle(effect), effect.bias, reasonSentence(effect)]);

test('an old save keeps showing its sentences, also once it is written again', () => {
  expect(said(rewritten(decode(levelsFormat, stored(1))).attempts[0])).toEqual([
    ['Easy wins', 0.3, 'A run of wins will make you care about the next one.'],
  ]);
});

test('an old what-if that was played on stays one, and one that was only supposed is the real game', () => {
  const old = JSON.parse(stored(1));
  const [played, supposed] = [true, false].map((rehearsal) => {
    const attempts = [{ ...old.attempts[0], rehearsal, scratch: { ...old.career, spent: 20 } }];
    return decode(levelsFormat, JSON.stringify({ ...old, attempts })).attempts[0];
  });
  expect(played).toMatchObject({ practice: true, whatIf: true, practiceCareer: { spent: 20 } });
  expect([supposed.practice, supposed.whatIf, supposed.practiceCareer]).toEqual([
    false,
    undefined,
    undefined,
  ]);
});

test('version 3 opens whole, and holds codes where a player sees sentences', () => {
  const levels = decode(levelsFormat, stored(3));
  const [whatIf, real] = levels.attempts;
  expect(levels.career).toMatchObject({ bombs: 1, rewarded: 1 });
  expect([whatIf.key, whatIf.whatIf, real.whatIf]).toEqual([real.key, true, undefined]);
  expect(real.log[0]).toContainEqual({
    rule: 'known-payer',
    bias: -0.05,
    reason: 'payer',
    count: 3,
  });
  expect(said(real)).toContainEqual([
    'Known payer',
    -0.05,
    'You have paid $3, so you may pay again.',
  ]);
  expect(rewritten(levels)).toEqual(levels);
});
