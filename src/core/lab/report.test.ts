import { expect, test } from 'vitest';
import { notesOnExperiment, parseExperiment } from './experiment';
import { reportOf, variedIn } from './report';
import { Summary } from './summary';

const reportsOf = (fields) =>
  parseExperiment(fields).scenarios.map((each) => reportOf(each, new Summary()));

test('a built-in level keeps its id when a setting changes it', () => {
  const reports = reportsOf({ level: '1,2,arcade-3', moves: '10' });
  expect(reports.map(({ level }) => level)).toEqual([1, 2, 'arcade-3']);
  expect(variedIn(reportsOf({ level: '1,2', moves: '10' }))).toEqual(['level']);
  expect(variedIn(reportsOf({ level: '1,2', moves: '9,10', bot: 'random,sure' }))).toEqual([
    'bot',
    'level',
    'moves',
  ]);
});

test('a list that looks like one number stays a list, with a warning', () => {
  expect(reportsOf({ goal: '1,500' }).map(({ goal }) => goal)).toEqual(['1', '500']);
  expect(notesOnExperiment({ goal: '1,500' })).toEqual([
    'In goal, 1,500 was read as a list: 1 and 500. For one number, write 1500.',
  ]);
  for (const fields of [{ goal: '12,500' }, { goal: '800,1,200' }, { moves: '2,500' }])
    expect(notesOnExperiment(fields)).toHaveLength(1);
  for (const fields of [
    { goal: '1,000' },
    { goal: '50,100,200' },
    { goal: '1, 500' },
    { moves: '50,100' },
  ])
    expect(notesOnExperiment(fields)).toEqual([]);
});
