import * as v from 'valibot';
import { DEALER_NAMES } from '../../core/dealers';
import { SOURCES, type WeighedGame } from '../../core/detector/weighedGame';
import { SUM_LENGTHS } from '../../core/detector/sums';
import { TRAIT_NAMES } from '../../core/detector/suspects';
import { plural } from '../../core/words';
import type { StoredFormat } from '../../platform/storage/format';

/** A game takes about 1,600 characters, however long it was. */
export const POOL_LIMITS = { games: 250, nameLength: 80 };

const number = v.pipe(v.number(), v.finite());

/** JSON writes −Infinity, the logarithm for a dealer that is ruled out, as null. */
const logarithm = v.pipe(
  v.nullable(number),
  v.transform((log) => log ?? -Infinity),
);

const list = (
  length: number,
  item: v.GenericSchema<unknown, number> = number,
): v.GenericSchema<unknown, number[]> => v.pipe(v.array(item), v.length(length));

const stretch = v.object({
  from: number,
  to: number,
  likeliest: v.object({ dealer: v.picklist(DEALER_NAMES), bias: number, softened: v.boolean() }),
  named: v.boolean(),
  leaning: v.nullable(
    v.object({ trait: v.picklist(TRAIT_NAMES), holes: number, share: number, even: number }),
  ),
  side: v.nullable(v.picklist(['against', 'for'])),
});

const verdict = v.object({
  rigged: v.boolean(),
  evidence: number,
  final: number,
  firstMove: number,
  moves: number,
  gems: number,
  stretches: v.array(stretch),
  sums: v.object({
    logs: list(SUM_LENGTHS.logs, logarithm),
    holes: list(SUM_LENGTHS.holes),
    hits: list(SUM_LENGTHS.hits),
    evenHits: list(SUM_LENGTHS.evenHits),
    means: list(SUM_LENGTHS.means),
    variances: list(SUM_LENGTHS.variances),
  }),
  /** From version 2. A log without it was weighed with no check for missing rows. */
  log: v.optional(
    v.object({
      kind: v.picklist(['refills', 'moves']),
      incomplete: v.boolean(),
      used: number,
      missingColor: v.optional(number),
    }),
  ),
});

const pooled = v.object({
  name: v.string(),
  source: v.picklist(SOURCES),
  seed: v.string(),
  reached: v.string(),
  foreseen: v.boolean(),
  verdict,
});

export interface Pool {
  readonly cases: readonly WeighedGame[];
}

export const poolFormat: StoredFormat<Pool> = {
  name: 'pool',
  label: 'The detector’s games',
  version: 2,
  versionFor: ({ cases }) => (cases.some(({ verdict }) => verdict.log) ? 2 : 1),
  schema: v.object({ cases: v.pipe(v.array(pooled), v.maxLength(POOL_LIMITS.games)) }),
  describe: ({ cases }) => plural(cases.length, 'game'),
};
