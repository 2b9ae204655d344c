import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { paintedBoard } from '../../core/editor/painting';
import { makeBoardText } from '../../core/formats';
import { decode, encode } from '../../platform/storage/format';
import { paintingFormat, tourFormat } from './format';

const stored = (name) => readFileSync(`src/testing/stored/${name}.json`, 'utf8');

test('version 1 of the tour’s place opens', () => {
  expect(decode(tourFormat, stored('tour.v1'))).toEqual({ chapter: 'gravity' });
});

test('version 1 of a painting opens whole, with the color that its board has no room for', () => {
  const { painting } = decode(paintingFormat, stored('painting.v1'));
  expect(painting).toMatchObject({ params: { seed: '1' }, typed: '012' });
  expect(makeBoardText(paintedBoard(painting))).toBe('.1234/40123/34.12/25551/1234.');
  const shape = { cols: 6, rows: 5, colors: 7 };
  expect(makeBoardText(paintedBoard({ ...painting, shape }))).toMatch(/\/12346\.$/);
});

test('version 2 of a painting opens whole, and only an arcade painting needs it', () => {
  const [classic, arcade] = ['v1', 'v2'].map((v) =>
    decode(paintingFormat, stored(`painting.${v}`)),
  );
  expect(makeBoardText(paintedBoard(arcade.painting))).toBe('0h1v2b3k4j/p_xjjs./23451/34512/45123');
  expect(
    [classic, arcade].map((saved) => JSON.parse(encode(paintingFormat, saved)).version),
  ).toEqual([1, 2]);
});

test('a painting with a gem of 99 is refused', () => {
  expect(() => decode(paintingFormat, stored('painting.v1').replace('[-1', '[99'))).toThrow();
});
