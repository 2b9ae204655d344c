import { lineY, rectY, ruleX, ruleY, text } from '@observablehq/plot';
import type { ReactNode } from 'react';
import type { Push } from '../../core/game';
import { signed } from '../../core/words';
import { Chart, seriesColor } from './Chart';

interface Props {
  readonly moves: readonly {
    readonly bias: number;
    readonly pushes: readonly Push[];
    /** Toward the goal, after the move. */
    readonly progress: number;
  }[];
  /** The number of moves made before each purchase. */
  readonly purchases: readonly number[];
}

/** Progress above, and below it what the director did about it. */
export function BiasChart({ moves, purchases }: Props): ReactNode {
  const pushes = moves.flatMap((each, i) => each.pushes.map((push) => ({ ...push, move: i + 1 })));
  const rules = [...new Set(pushes.map(({ rule }) => rule))];
  const whole = (value: number): string => (Number.isInteger(value) ? String(value) : '');
  const x = { domain: [0, moves.length + 0.5], label: 'Move', tickFormat: whole, tickSize: 0 };
  return (
    <div>
      <Chart
        label="Progress toward the goal, move by move"
        height={130}
        options={() => ({
          marginBottom: 10,
          x: { ...x, axis: null },
          y: {
            domain: [0, 1],
            label: 'Progress to the goal',
            tickFormat: '%',
            ticks: 2,
            grid: true,
          },
          marks: [
            ruleX(purchases, { strokeDasharray: '3 3' }),
            text(purchases, { x: (move) => move, y: 0.1, dx: -7, text: () => '$' }),
            lineY([0, ...moves.map(({ progress }) => progress)], {
              stroke: 'var(--ink)',
              strokeWidth: 2,
            }),
          ],
        })}
      />
      <Chart
        label="Each rule’s push, and the bias, move by move"
        height={190}
        legend={rules}
        options={() => ({
          x,
          y: { label: 'Pushes (bars) and bias (line)', ticks: 4, grid: true, tickFormat: signed },
          marks: [
            ruleY([-1, 1], { strokeOpacity: 0 }),
            rectY(pushes, {
              x1: ({ move }) => move - 0.42,
              x2: ({ move }) => move + 0.42,
              y: 'push',
              fill: ({ rule }) => seriesColor(rules.indexOf(rule)),
            }),
            ruleY([0]),
            lineY(moves, { x: (_, i) => i + 1, y: 'bias', stroke: 'var(--ink)', strokeWidth: 2 }),
          ],
        })}
      />
    </div>
  );
}
