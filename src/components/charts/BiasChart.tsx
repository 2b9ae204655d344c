import { dot, line, rectY, ruleX, ruleY, text } from '@observablehq/plot';
import type { ReactNode } from 'react';
import type { TurnSummary } from '../../core/levels';
import { signed } from '../../core/words';
import { ruleTitle } from '../../core/words/directors';
import { Chart, seriesColor } from './Chart';

interface Props {
  readonly turns: readonly TurnSummary[];
  /** The number of turns before each purchase. */
  readonly purchases: readonly number[];
}

/** Both charts have these, so that a move is at the same place in each. */
const MARGINS = { marginLeft: 40, marginRight: 12 };

/** Progress above, and below it what the director did about it. A bomb is a step between moves. */
export function BiasChart({ turns, purchases }: Props): ReactNode {
  const moves = turns.filter(({ isBomb }) => !isBomb);
  const bombs = turns.filter(({ isBomb }) => isBomb);
  const bars = moves.flatMap(({ effects, move }) =>
    effects.map((each) => ({ rule: ruleTitle(each), bias: each.bias, move })),
  );
  const rules = [...new Set(bars.map(({ rule }) => rule))];
  const paidAt = purchases.map((after) => (after > 0 ? (turns[after - 1]?.move ?? 0) : 0));
  const whole = (value: number): string => (Number.isInteger(value) ? String(value) : '');
  const x = { domain: [0, moves.length + 0.5], label: 'Move', tickFormat: whole, tickSize: 0 };
  const ink = { x: 'move', stroke: 'var(--ink)', strokeWidth: 2 };
  return (
    <div>
      <Chart
        label="Progress toward the goal, move by move"
        height={130}
        options={() => ({
          ...MARGINS,
          marginBottom: 10,
          x: { ...x, axis: null },
          y: {
            domain: [0, 1],
            label: `Progress to the goal${bombs.length > 0 ? ' (dots are bombs)' : ''}`,
            tickFormat: '%',
            ticks: 2,
            grid: true,
          },
          marks: [
            ruleX(paidAt, { strokeDasharray: '3 3' }),
            text(paidAt, { x: (move) => move, y: 0.1, dx: -7, text: () => '$' }),
            line([{ move: 0, progress: 0 }, ...turns], { ...ink, y: 'progress' }),
            dot(bombs, { x: 'move', y: 'progress', fill: 'var(--ink)' }),
          ],
        })}
      />
      <Chart
        label="Each rule’s part in the bias, move by move"
        height={190}
        legend={rules}
        options={() => ({
          ...MARGINS,
          x,
          y: {
            label: 'Bias (line), and each rule’s part in it (bars)',
            ticks: 4,
            grid: true,
            tickFormat: signed,
          },
          marks: [
            ruleY([-1, 1], { strokeOpacity: 0 }),
            rectY(bars, {
              x1: ({ move }) => move - 0.42,
              x2: ({ move }) => move + 0.42,
              y: 'bias',
              fill: ({ rule }) => seriesColor(rules.indexOf(rule)),
            }),
            ruleY([0]),
            line(moves, { ...ink, y: 'bias' }),
          ],
        })}
      />
    </div>
  );
}
