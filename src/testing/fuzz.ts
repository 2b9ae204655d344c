import fc from 'fast-check';
import { expect } from 'vitest';
import { InputError } from '../core/formats';

const SPLINTERS = [
  '',
  '"',
  '{',
  '}',
  '[',
  ']',
  ',',
  '/',
  '\n',
  '-1',
  '9',
  '0',
  '1e999',
  '99999999999',
  'null',
  '__proto__',
  'constructor',
  '%',
  '\ud800',
  'all',
];
const splinter = fc.oneof(
  fc.constantFrom(...SPLINTERS),
  fc.string({ unit: 'binary', maxLength: 4 }),
);

/** A good text with a few random cuts and insertions, which gets further than noise does. */
const damaged = (text) =>
  fc
    .array(fc.tuple(fc.noBias(fc.nat(text.length)), fc.nat(6), splinter), {
      minLength: 1,
      maxLength: 3,
    })
    .map((edits) =>
      edits.reduce((now, [at, cut, added]) => now.slice(0, at) + added + now.slice(at + cut), text),
    );

const ODD_VALUES = [
  undefined,
  null,
  true,
  0,
  -1,
  0.5,
  7,
  1e21,
  '',
  'x',
  'constructor',
  [],
  [[]],
  {},
];

const pathsIn = (value) =>
  typeof value === 'object' && value
    ? Object.keys(value).flatMap((key) => [
        [key],
        ...pathsIn(value[key]).map((path) => [key, ...path]),
      ])
    : [];

/** Still JSON, with one field of the wrong kind, since most cuts get no further than the syntax. */
function miswritten(text) {
  // One path for each field, or long lists would get all of the attention.
  const paths = new Map(
    pathsIn(JSON.parse(text)).map((path) => [path.join().replace(/\d+/g, ''), path]),
  );
  return fc
    .tuple(fc.noBias(fc.constantFrom(...paths.values())), fc.constantFrom(...ODD_VALUES))
    .map(([path, value]) => {
      const data = JSON.parse(text);
      path.slice(0, -1).reduce((part, key) => part[key], data)[path.at(-1)] = value;
      return JSON.stringify(data);
    });
}

export async function refusalOf(parse, text) {
  try {
    await parse(text);
    return null;
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(/^[^\n]{10,300}$/);
    return error;
  }
}

/** The sample parses, and each damaged copy gives a value or a one-line refusal. */
export async function fuzz(sample, parse, numRuns = 600) {
  expect(await refusalOf(parse, sample)).toBeNull();
  const kinds = [
    { arbitrary: damaged(sample), weight: 9 },
    { arbitrary: fc.string({ unit: 'binary' }), weight: 1 },
    ...(/^[[{]/.test(sample) ? [{ arbitrary: miswritten(sample), weight: 10 }] : []),
  ];
  const refusals = [];
  for (const text of fc.sample(fc.oneof(...kinds), { numRuns, seed: 1 }))
    refusals.push(await refusalOf(parse, text));
  expect(refusals.filter(Boolean).length).toBeGreaterThan(numRuns / 10);
}
