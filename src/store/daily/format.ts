import * as v from 'valibot';
import { GUESSES } from '../../core/detector/blindTest';
import { makeSave } from '../../core/replay/save';
import { plural } from '../../core/words';
import type { StoredFormat } from '../../platform/storage/format';
import { gameSchema } from '../freePlay/format';

/** Counted in UTC since 1970. */
const day = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e6));

const schema = v.object({
  /** The games last played, newest first, with the dealer masked. */
  games: v.array(v.object({ day, game: gameSchema })),
  /** Every finished day. */
  results: v.array(v.object({ day, guess: v.picklist(GUESSES), score: v.number() })),
  /** The streak of the 30-move daily game, kept here because the history forgets a broken one. */
  carried: v.optional(v.object({ seed: v.string(), days: day })),
});

export type DailyGames = v.InferOutput<typeof schema>;

export const dailyFormat: StoredFormat<DailyGames> = {
  name: 'daily',
  label: 'Your daily games',
  version: 1,
  schema,
  describe: ({ results }) => plural(results.length, 'day'),
  write: ({ games, ...rest }) => ({
    games: games.map((each) => ({ ...each, game: makeSave(each.game) })),
    ...rest,
  }),
};
