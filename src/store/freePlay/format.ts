import * as v from 'valibot';
import {
  DEALER_NAMES,
  dealerNameOf,
  dealingOf,
  isBuiltIn,
  ownDealing,
  type Dealing,
} from '../../core/dealers';
import type { Game } from '../../core/game';
import { versionFor } from '../../core/replay/gameData';
import { makeSave, parseSave } from '../../core/replay/save';
import { plural } from '../../core/words';
import type { StoredFormat } from '../../platform/storage/format';

/** A game of free play, and who deals its next move. */
export interface SavedGame {
  readonly game: Game;
  readonly dealing: Dealing;
}

export const gameSchema = v.pipe(v.unknown(), v.transform(parseSave));

export const dealingSchema = v.pipe(
  v.object({
    dealer: v.picklist(DEALER_NAMES),
    bias: v.pipe(v.number(), v.minValue(-1), v.maxValue(1)),
    label: v.optional(v.string()),
  }),
  v.transform(({ dealer, bias, label }): Dealing =>
    label ? ownDealing(label, bias) : dealingOf(dealer, bias),
  ),
);

/** As `dealingSchema` reads it: a name, and never code. */
export const makeDealingData = (dealing: Dealing): v.InferInput<typeof dealingSchema> =>
  isBuiltIn(dealing)
    ? { dealer: dealing.dealer, bias: dealing.bias }
    : { dealer: 'fair', bias: dealing.bias, label: dealerNameOf(dealing) };

const schema = v.object({
  game: gameSchema,
  dealing: dealingSchema,
});

export const gameFormat: StoredFormat<SavedGame> = {
  name: 'game',
  label: 'Your game',
  version: 2,
  versionFor: ({ game }) => versionFor(game),
  schema,
  describe: ({ game }) =>
    `${plural(game.tally.score, 'point')} in ${plural(game.position.movesMade, 'move')}`,
  write: ({ game, dealing }) => ({ game: makeSave(game), dealing: makeDealingData(dealing) }),
};
