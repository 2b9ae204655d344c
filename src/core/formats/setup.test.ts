import { expect, test } from 'vitest';
import { TOP } from '../../testing/boards';
import { DEFAULT_RULES } from '../game';
import { makeAddress, makeSetupFields, parseAddress, parseSetup } from '.';

const setupOf = (query) => parseSetup(parseAddress(`#/play?${query}`).params, 'spare');

test('what a link leaves out has its default', () => {
  expect(setupOf('')).toEqual({ seed: 'spare', rules: DEFAULT_RULES });
  expect(setupOf('Seed=Hi+there&COLS=5&scoring=Flat')).toEqual({
    seed: 'Hi there',
    rules: { ...DEFAULT_RULES, cols: 5, scoring: 'flat' },
  });
});

test('a board sets the size, and raises the colors', () => {
  const { rules } = setupOf('cols=9&board=012346/401230/340121/255512/123403');
  expect(rules).toEqual({ cols: 6, rows: 5, colors: 7, scoring: 'cascade' });
});

test.each([
  ['cols=4', 'cols must be a whole number from 5 to 10, not “4”.'],
  ['rows=7.5', 'rows must be a whole number from 5 to 10, not “7.5”.'],
  ['colors=many', 'colors must be a whole number from 4 to 7, not “many”.'],
  ['scoring=best', 'scoring must be cascade or flat, not “best”.'],
  [`seed=${'x'.repeat(65)}`, 'seed must be at most 64 characters'],
  [`board=${TOP}&colors=4`, 'board is not valid. Line 1, column 4: “4” is not a color.'],
])('%s is refused by name', (query, message) => {
  expect(() => setupOf(query)).toThrow(message);
});

test.each([
  'seed=a%26b%3Dc%23+%2B%25',
  'seed=1&rows=10&colors=4&scoring=flat',
  `seed=1&board=${TOP}`,
])('%s is written back the same', (query) => {
  const params = makeSetupFields(setupOf(query));
  expect(makeAddress({ path: 'play', params })).toBe(`#/play?${query}`);
});

test.each(['#/play', '#play', '#/Play/', '#/play?'])('%s is the play view', (hash) => {
  expect(parseAddress(hash)).toEqual({ path: 'play', params: {} });
});

test.each([...'.-_* /!)'])(
  'a link whose last value ends in “%s” ends in no punctuation',
  (last) => {
    const address = { path: 'play', params: { seed: `a${last}` } };
    expect(makeAddress(address)).toMatch(/[0-9A-F]$/);
    expect(parseAddress(makeAddress(address))).toEqual(address);
  },
);
