import * as v from 'valibot';
import { GUESSES } from '../../core/detector/blindTest';
import { makeSave } from '../../core/replay/save';
import type { StoredFormat } from '../../platform/storage/format';
import { gameSchema } from '../freePlay/format';

const schema = v.object({
  /** The last few trials' games, newest first, with the dealer masked. */
  games: v.array(
    v.object({
      trial: v.string(),
      game: gameSchema,
      /** How many guesses its trial had had when this game began. */
      round: v.optional(v.number(), 0),
    }),
  ),
  /** In order. A trial has several on a computer that a class shares. */
  guesses: v.array(v.object({ trial: v.string(), guess: v.picklist(GUESSES) })),
  /** The trial that was last offered as a link for a class. */
  classTrial: v.optional(v.string()),
});

export type BlindTests = v.InferOutput<typeof schema>;

export const blindFormat: StoredFormat<BlindTests> = {
  name: 'blind',
  label: 'Your blind tests',
  version: 1,
  schema,
  describe: ({ guesses }) => `${guesses.length} guessed`,
  write: ({ games, ...rest }) => ({
    games: games.map((each) => ({ ...each, game: makeSave(each.game) })),
    ...rest,
  }),
};
