import { onePerSeed, type WeighedGame, type DetailedGame } from '../../core/detector/weighedGame';
import { compact } from '../../core/detector/pool';
import { InputError, quoted } from '../../core/formats';
import { plural } from '../../core/words';
import { storedStore } from '../../platform/storage/storedStore';
import { offerUndo } from '../../platform/undoDelete';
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

interface NotAdded {
  /** Those that gave way to another of their seed. */
  readonly leftOut: readonly WeighedGame[];
  /** How many had no room. */
  readonly overflow: number;
}

/** A game that is weighed again takes its own place, and so does any that `replaces` says. */
export function addToPool(weighed: readonly DetailedGame[], replaces = isSameGame): NotAdded {
  const added = onePerSeed(weighed.map(toPooled));
  const renewed = detectorPool
    .getState()
    .cases.map((old) => added.kept.find((each) => replaces(each, old)) ?? old);
  const { kept, leftOut } = onePerSeed([...new Set([...renewed, ...added.kept])]);
  detectorPool.setState({ cases: kept.slice(0, POOL_LIMITS.games) });
  return {
    leftOut: [...added.leftOut, ...leftOut],
    overflow: Math.max(0, kept.length - POOL_LIMITS.games),
  };
}

export function removeFromPool(removed: readonly WeighedGame[]): void {
  detectorPool.setState(({ cases }) => ({
    cases: cases.filter((each) => !removed.includes(each)),
  }));
  const what = removed.length === 1 ? quoted(removed[0].name) : plural(removed.length, 'game');
  offerUndo(`${what} from the detector`, () => {
    const { kept } = onePerSeed([...detectorPool.getState().cases, ...removed]);
    if (kept.length > POOL_LIMITS.games)
      throw new InputError(`The detector keeps ${POOL_LIMITS.games} games. Remove some first.`);
    detectorPool.setState({ cases: kept });
  });
}
