import { expect, test } from 'vitest';
import { TOP } from '../../testing/boards';
import { parseAddress } from '../formats';
import { notesOnAddress } from './addressNotes';

test.each([
  ['play?dealer=fair&bias=0.8', 'Ignoring bias: the fair dealer has none.'],
  [`play?board=${TOP}&cols=5&rows=8`, 'Ignoring cols: the board sets the size.'],
  [
    'play?mode=daily&cols=5&colors=4',
    'Ignoring cols and colors: the daily game has its own rules.',
  ],
  ['?sed=7', 'Ignoring “sed”: this page takes no such parameter.'],
  ['levels?level=3&seed=7&beat=9', ''],
  ['levels?level=3&seed=7&beat=9&director=kind', 'Ignoring director: a challenge is dealt fairly.'],
  ['levels?level=3&beat=9', 'Ignoring beat: a challenge needs both seed and beat.'],
  ['levels?level=3&director=kind&dealer=cruel', 'Ignoring director: a dealer is named.'],
  ['levels?moves=9', 'Ignoring moves: no level or goal is named.'],
  ['explain?chapter=scan&seed=1', 'Ignoring chapter: the link opens the stepper.'],
  ['explain?board=RGRGR/GRGRG/RGRGR/GRGRG/RGRGR', 'The board was read with G as green, R as red.'],
  ['lab?dealer=fair,cruel&bias=0.5', 'Ignoring bias: no dealer here has one.'],
  ['lab?dealer=fair,dice&bias=0.5', ''],
  [`play?seed=1&board=${TOP}&dealer=fair&bias=0`, ''],
  ['play?cols=99&dealer=evil', ''],
  ['constructor?a=1', ''],
])('%s', async (hash, note) => {
  expect((await notesOnAddress(parseAddress(hash))).join(' ')).toBe(note);
});
