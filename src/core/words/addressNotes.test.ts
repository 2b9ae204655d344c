import { expect, test } from 'vitest';
import { TOP } from '../../testing/boards';
import { parseAddress } from '../formats';
import { notesOnAddress } from './addressNotes';

test.each([
  ['play?dealer=fair&bias=0.8', 'bias is ignored: the fair dealer has none.'],
  [`play?board=${TOP}&cols=5&rows=8`, 'cols is ignored: the board sets the size.'],
  [
    'play?mode=daily&cols=5&colors=4',
    'cols and colors are ignored: the daily game has its own rules.',
  ],
  ['?sed=7', '“sed” is ignored: this page takes no such parameter.'],
  [`levels?level=3&board=${TOP}`, '“board” is ignored: this page takes no such parameter.'],
  ['levels?level=3&director=kind&dealer=cruel', 'director is ignored: a dealer is named.'],
  ['levels?moves=9', 'moves is ignored: no level or goal is named.'],
  ['explain?chapter=scan&seed=1', 'chapter is ignored: the link opens the stepper.'],
  ['explain?board=RGRGR/GRGRG/RGRGR/GRGRG/RGRGR', 'The board was read with G as green, R as red.'],
  ['lab?dealer=fair,cruel&bias=0.5', 'bias is ignored: no dealer here has one.'],
  ['lab?dealer=fair,dice&bias=0.5', ''],
  [`play?seed=1&board=${TOP}&dealer=fair&bias=0`, ''],
  ['play?cols=99&dealer=evil', ''],
  ['constructor?a=1', ''],
])('%s', (hash, note) => {
  expect(notesOnAddress(parseAddress(hash)).join(' ')).toBe(note);
});
