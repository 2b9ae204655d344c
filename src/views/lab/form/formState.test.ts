import { expect, test } from 'vitest';
import { parseExperiment } from '../../../core/lab/experiment';
import { QUESTIONS } from '../questions';
import { formOf, fieldsOf, itemsOf, withKind } from './formState';

test.each([
  ...QUESTIONS.map(({ fields }) => fields),
  { bias: '−0,5' },
  { dealer: 'Dice', games: '1,500', seed: 'a  b' },
  { dealer: 'cruel', bias: '0.8', cols: '5,9', rows: '6', scoring: 'flat' },
  { level: '3, 11', goal: '20 red', director: 'all', ruleset: 'classic' },
  { goal: '300', bias: '-1,0,1', size: '6' },
  { board: '00..2/12345/23451/34512/45123', campaign: 'no' },
  { campaign: 'YES', bot: 'all', ruleset: 'all' },
  { level: 'arcade', bot: 'casual' },
])('the form of %j runs that same experiment', (fields) => {
  expect(parseExperiment(fieldsOf(formOf(fields)))).toEqual(parseExperiment(fields));
});

test('a link’s spelling lights the same chips', () => {
  expect(itemsOf('bias', '−1, +.50 0.5')).toEqual(['-1', '0.5']);
  expect(itemsOf('dealer', 'Fair,DICE')).toEqual(['fair', 'dice']);
});

test('nothing hidden takes part', () => {
  const form = formOf({ goal: '300', moves: '5', size: '6', dealer: 'dice', bias: '1' });
  expect(fieldsOf(withKind(form, 'level'))).toEqual({
    level: '1',
    dealer: 'dice',
    bias: '1',
    bot: 'random',
    games: '1000',
  });
  expect(fieldsOf(withKind(form, 'campaign'))).toEqual({
    campaign: 'yes',
    director: 'honest',
    bot: 'random',
    games: '1000',
  });
  expect(fieldsOf(formOf({}))).not.toHaveProperty('bias');
  expect(() => fieldsOf(formOf({ bot: '' }))).toThrow('Choose at least one bot');
});
