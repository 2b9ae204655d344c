import * as v from 'valibot';
import type { LevelSets } from '../../core/editor/levelSets';
import { LIMITS, SCORINGS } from '../../core/engine';
import { count } from '../../core/formats/validate';
import { OBSTACLES } from '../../core/game';
import { MAX_LEVEL_MOVES } from '../../core/levels';
import { plural } from '../../core/words';
import type { StoredFormat } from '../../platform/storage/format';
import { paintingSchema } from '../explain/format';

const target = v.object({
  count: count(1),
  gem: v.optional(count(0, LIMITS.colors.max - 1)),
  obstacle: v.optional(v.picklist(OBSTACLES)),
});

// Not a level file, which could not hold a level that cannot start yet.
const draft = v.object({
  name: v.string(),
  idea: v.optional(v.string()),
  painting: paintingSchema,
  scoring: v.picklist(SCORINGS),
  moveLimit: count(1, MAX_LEVEL_MOVES),
  goal: v.array(target),
});

export const levelSetsFormat: StoredFormat<LevelSets> = {
  name: 'editor',
  label: 'The levels that you made',
  version: 1,
  schema: v.pipe(
    v.object({
      sets: v.array(v.object({ name: v.string(), drafts: v.pipe(v.array(draft), v.nonEmpty()) })),
      setAt: count(),
      draftAt: count(),
    }),
    v.check(({ sets, setAt, draftAt }) => sets.at(setAt)?.drafts.at(draftAt) !== undefined),
  ),
  describe: ({ sets }) => plural(sets.flatMap(({ drafts }) => drafts).length, 'level'),
};

export interface SetStars {
  /** The latest last, each with the key of its level. */
  readonly won: readonly { readonly key: string; readonly stars: number }[];
}

export const setStarsFormat: StoredFormat<SetStars> = {
  name: 'sets',
  label: 'Your stars in shared sets',
  version: 1,
  schema: v.object({ won: v.array(v.object({ key: v.string(), stars: count(1, 3) })) }),
  describe: ({ won }) => `${plural(won.length, 'level')} won`,
};
