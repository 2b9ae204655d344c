import * as v from 'valibot';
import { count } from '../../core/formats/validate';
import { asDirected, DIRECTOR_NAMES, levelOf, REASONS, RULE_NAMES } from '../../core/levels';
import type { Attempt, Career } from '../../core/levels';
import { makeSave } from '../../core/replay/save';
import { plural } from '../../core/words';
import type { StoredFormat } from '../../platform/storage/format';
import { dealingSchema, gameSchema, makeDealingData } from '../freePlay/format';

export const DIRECTOR_CHOICES = [...DIRECTOR_NAMES, 'surprise'] as const;
export type DirectorChoice = (typeof DIRECTOR_CHOICES)[number];

const career = v.object({
  stars: v.record(v.string(), count(0, 3)),
  recent: v.pipe(v.array(v.boolean()), v.readonly()),
  spent: count(),
  bombs: count(),
  rewarded: v.optional(count(), 0),
  lastPurchase: v.nullable(v.number()),
  lastSeen: v.nullable(v.number()),
  away: v.object({ hours: v.number(), movesSince: count() }),
});

const attemptFields = {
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
  settled: v.boolean(),
};

const effect = v.union([
  v.object({
    rule: v.picklist(RULE_NAMES),
    bias: v.number(),
    reason: v.picklist(REASONS),
    count: v.optional(count()),
    needed: v.optional(count()),
  }),
  v.object({ title: v.string(), bias: v.number(), sentence: v.string() }),
]);

const attempt = v.object({
  ...attemptFields,
  log: v.array(v.array(effect)),
  practice: v.boolean(),
  practiceCareer: v.optional(career),
  whatIf: v.optional(v.boolean()),
  challenge: v.optional(v.boolean()),
});

/** Versions 1 and 2 hold the rules in words, and a what-if in the place of the real attempt. */
const attemptBefore3 = v.pipe(
  v.object({
    ...attemptFields,
    log: v.array(v.array(v.object({ rule: v.string(), push: v.number(), reason: v.string() }))),
    rehearsal: v.boolean(),
    scratch: v.optional(career),
  }),
  v.transform(({ log, rehearsal, scratch, ...rest }): v.InferOutput<typeof attempt> => ({
    ...rest,
    log: log.map((turn) =>
      turn.map(({ rule, push, reason }) => ({ title: rule, bias: push, sentence: reason })),
    ),
    practice: rehearsal,
    // Until a move was made on it, a what-if had changed nothing.
    ...(rehearsal && scratch && { practiceCareer: scratch }),
    ...(rehearsal && rest.level.number > 0 && !rest.dealing && { whatIf: true }),
  })),
);

const schema = v.object({
  career,
  choice: v.picklist(DIRECTOR_CHOICES),
  allOpen: v.boolean(),
  attempts: v.array(
    v.pipe(
      v.union([attempt, attemptBefore3]),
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
  /** Newest first, and at most one for each level, or on one's own for each director, and its what-if. */
  readonly attempts: readonly Attempt[];
}

export const levelsFormat: StoredFormat<Levels> = {
  name: 'levels',
  label: 'Your levels',
  version: 3,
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
      dealing: each.dealing && makeDealingData(each.dealing),
      game: makeSave(each.game),
    })),
  }),
};
