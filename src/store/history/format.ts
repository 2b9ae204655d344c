import * as v from 'valibot';
import { RULESET_NAMES } from '../../core/engine';
import { MODES } from '../../core/game';
import { plural } from '../../core/words';
import type { StoredFormat } from '../../platform/storage/format';

const pastGame = v.object({
  at: v.number(),
  kind: v.picklist(MODES),
  seed: v.string(),
  /** Classic, where it is left out. */
  ruleset: v.optional(v.picklist(RULESET_NAMES)),
  score: v.number(),
  moves: v.number(),
  finished: v.boolean(),
  assisted: v.boolean(),
  /** The game in its own stored format, which is only read when it is wanted. */
  saved: v.string(),
});

const schema = v.object({
  /** Newest first. */
  games: v.array(pastGame),
  bests: v.record(v.string(), v.number()),
  /** The starts that have been played, newest first. It outlasts their games. */
  played: v.optional(v.array(v.string()), []),
  streak: v.optional(v.object({ seed: v.string(), days: v.number() })),
});

export type PastGame = v.InferOutput<typeof pastGame>;
export type History = v.InferOutput<typeof schema>;

export const historyFormat: StoredFormat<History> = {
  name: 'history',
  label: 'Your history',
  version: 1,
  schema,
  describe: ({ games, bests }) =>
    `${plural(games.length, 'game')}, ${plural(Object.keys(bests).length, 'best score')}`,
};
