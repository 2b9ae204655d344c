import { areNeighbors, type Cell, type Size } from '../../core/engine';

/** Splits cells into the groups that touch. */
export function clustersOf(size: Size, cells: readonly Cell[]): Cell[][] {
  return cells.reduce<Cell[][]>((clusters, cell) => {
    const touches = (cluster: Cell[]): boolean =>
      cluster.some((other) => areNeighbors(size, [cell, other]));
    const joined = [...clusters.filter(touches).flat(), cell];
    return [...clusters.filter((cluster) => !touches(cluster)), joined];
  }, []);
}
