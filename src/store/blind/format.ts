import * as v from 'valibot';
import { GUESSES } from '../../core/detector/blindTest';
import { makeSave } from '../../core/replay/save';
import type { StoredFormat } from '../../platform/storage/format';
import { gameSchema } from '../freePlay/format';

const schema = v.object({
  /** The last few trials' games, newest first, with the dealer masked. */
  games: v.array(v.object({ trial: v.string(), game: gameSchema })),
  guesses: v.array(v.object({ trial: v.string(), guess: v.picklist(GUESSES) })),
});

export type BlindTests = v.InferOutput<typeof schema>;

export const blindFormat: StoredFormat<BlindTests> = {
  name: 'blind',
  label: 'Your blind tests',
  version: 1,
  schema,
  describe: ({ guesses }) => `${guesses.length} guessed`,
  write: ({ games, guesses }) => ({
    games: games.map(({ trial, game }) => ({ trial, game: makeSave(game) })),
    guesses,
  }),
};
