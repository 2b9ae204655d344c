import * as v from 'valibot';
import { count } from '../../core/formats/validate';
import { asDirected, DIRECTOR_NAMES, levelOf, type Attempt, type Career } from '../../core/levels';
import { versionFor } from '../../core/replay/gameData';
import { makeSave } from '../../core/replay/save';
import { plural } from '../../core/words';
import type { StoredFormat } from '../../platform/storage/format';
import { dealingSchema, gameSchema } from '../freePlay/format';

export const DIRECTOR_CHOICES = [...DIRECTOR_NAMES, 'surprise'] as const;
export type DirectorChoice = (typeof DIRECTOR_CHOICES)[number];

const career = v.object({
  stars: v.record(v.string(), count(0, 3)),
  recent: v.pipe(v.array(v.boolean()), v.readonly()),
  spent: count(),
  bombs: count(),
  lastPurchase: v.nullable(v.number()),
  lastSeen: v.nullable(v.number()),
  away: v.object({ hours: v.number(), movesSince: count() }),
});

const attempt = v.object({
  /** Names the level, and its dealer if it has its own. */
  key: v.string(),
  /** The level as it was at the start, for a game that does not carry it. */
  level: v.object({
    number: count(),
    name: v.string(),
    moves: count(1),
    goal: v.pipe(
      v.array(v.object({ count: count(1), gem: v.optional(count(0, 6)) })),
      v.nonEmpty(),
    ),
  }),
  director: v.picklist(DIRECTOR_NAMES),
  dealing: v.optional(dealingSchema),
  secret: v.boolean(),
  game: gameSchema,
  log: v.array(v.array(v.object({ rule: v.string(), push: v.number(), reason: v.string() }))),
  rehearsal: v.boolean(),
  scratch: v.optional(career),
  settled: v.boolean(),
});

const schema = v.object({
  career,
  choice: v.picklist(DIRECTOR_CHOICES),
  allOpen: v.boolean(),
  attempts: v.array(
    v.pipe(
      attempt,
      v.transform(({ level: { moves, ...noted }, game, ...rest }): Attempt => {
        const { spec, rules } = game.setup;
        const level = (spec && levelOf(game)) ?? { ...noted, moveLimit: moves, rules };
        return { ...rest, level, game: asDirected(game, level) };
      }),
    ),
  ),
});

export interface Levels {
  readonly career: Career;
  readonly choice: DirectorChoice;
  readonly allOpen: boolean;
  /** Newest first, and at most one for each level, or on one's own for each director. */
  readonly attempts: readonly Attempt[];
}

export const levelsFormat: StoredFormat<Levels> = {
  name: 'levels',
  label: 'Your levels',
  version: 2,
  versionFor: ({ attempts }) => Math.max(1, ...attempts.map(({ game }) => versionFor(game))),
  schema,
  describe: ({ career }) =>
    plural(
      Object.values(career.stars).reduce((sum, stars) => sum + stars, 0),
      'star',
    ),
  write: ({ attempts, ...rest }) => ({
    ...rest,
    attempts: attempts.map(({ level: { number, name, moveLimit, goal }, ...each }) => ({
      ...each,
      level: { number, name, moves: moveLimit, goal },
      game: makeSave(each.game),
    })),
  }),
};
