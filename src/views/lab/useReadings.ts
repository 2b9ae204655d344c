import { useCallback } from 'react';
import type { Finding } from '../../core/lab/report';
import { useAnswer } from '../../platform/useAnswer';
import { tuneMoves } from '../../store/lab/readOff';
import { linesOf } from './names';
import { readMoves, readNearest, type Reading } from './readings';

/** A reading for each line along an axis, by its name. Those of moves come one by one. */
export function useReadings(
  findings: readonly Finding[],
  axis: string | undefined,
  share: number,
): ReadonlyMap<string, Reading> | undefined {
  return useAnswer<Map<string, Reading>>(
    useCallback(
      async (signal, show) => {
        const readings = new Map<string, Reading>();
        if (!axis) return readings;
        for (const [name, line] of linesOf(findings, axis)) {
          const reading =
            axis === 'moves'
              ? await tuneMoves(line[0], share, signal).then(
                  (tuning) => readMoves(line, tuning, share),
                  ({ message }: Error) => ({ text: message }),
                )
              : readNearest(line, axis, share);
          show(readings.set(name, reading));
        }
        return readings;
      },
      [findings, axis, share],
    ),
  );
}
