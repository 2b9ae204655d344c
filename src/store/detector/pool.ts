import { onePerSeed, type WeighedGame, type DetailedGame } from '../../core/detector/weighedGame';
import { compact } from '../../core/detector/pool';
import { InputError } from '../../core/formats';
import { storedStore } from '../../platform/storage/storedStore';
import { POOL_LIMITS, poolFormat } from './format';

/** What the detector made of each game that it was asked to pool. The games themselves are not kept. */
export const detectorPool = storedStore(poolFormat, () => ({ cases: [] }));

const details = new WeakMap<WeighedGame, DetailedGame>();

/** A pooled game with its chart and its gems, until the page is left. */
export const detailsOf = (pooled: WeighedGame): WeighedGame | DetailedGame =>
  details.get(pooled) ?? pooled;

function toPooled(detailed: DetailedGame): WeighedGame {
  const { name, source, seed, reached, foreseen, verdict } = detailed;
  const half = POOL_LIMITS.nameLength / 2;
  const short = name.length > 2 * half ? `${name.slice(0, half - 1)}…${name.slice(-half)}` : name;
  const pooled = { name: short, source, seed, reached, foreseen, verdict: compact(verdict) };
  details.set(pooled, { ...detailed, name: short });
  return pooled;
}

export const isSameGame = (a: WeighedGame, b: WeighedGame): boolean =>
  a.seed === b.seed && a.reached === b.reached;

/**
 * Adds all of the games or none, and returns those that gave way to another of their seed. A game
 * that is weighed again takes its own place, and so does any that `replaces` says.
 */
export function addToPool(weighed: readonly DetailedGame[], replaces = isSameGame): WeighedGame[] {
  const added = onePerSeed(weighed.map(toPooled));
  const renewed = detectorPool
    .getState()
    .cases.map((old) => added.kept.find((each) => replaces(each, old)) ?? old);
  const { kept, leftOut } = onePerSeed([...new Set([...renewed, ...added.kept])]);
  if (kept.length > POOL_LIMITS.games) {
    throw new InputError(
      `Nothing was added: that would make ${kept.length} games, and a pool holds ${POOL_LIMITS.games}.`,
    );
  }
  detectorPool.setState({ cases: kept });
  return [...added.leftOut, ...leftOut];
}

export function removeFromPool(removed: readonly WeighedGame[]): void {
  detectorPool.setState(({ cases }) => ({
    cases: cases.filter((each) => !removed.includes(each)),
  }));
}

/** Undoes a removal, as far as there is room. */
export function putBack(removed: readonly WeighedGame[]): void {
  detectorPool.setState(({ cases }) => ({
    cases: onePerSeed([...cases, ...removed]).kept.slice(0, POOL_LIMITS.games),
  }));
}
