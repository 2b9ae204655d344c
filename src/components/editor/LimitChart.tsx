import { areaY, line, type PlotOptions } from '@observablehq/plot';
import { useCallback, useRef, useState, type PointerEvent, type ReactNode } from 'react';
import { range } from '../../core/engine';
import { MAX_LEVEL_MOVES } from '../../core/levels';
import { limitFor, rateAt, type Curve } from '../../core/tuning';
import { plural } from '../../core/words';
import { Chart, seriesColor } from '../charts/Chart';
import { cssVariables } from '../ui/classes';
import styles from './LimitChart.module.css';

interface Props {
  /** One for each bot, in the order of their colors. */
  readonly curves: readonly Curve[];
  /** The one that stands out. */
  readonly chosen: number;
  readonly limit: number;
  /** `goesOn` is set for all but the first limit of a drag. */
  readonly onLimit: (limit: number, goesOn: boolean) => void;
}

const HEIGHT = 210;
const MARGINS = { marginTop: 28, marginRight: 14, marginBottom: 36, marginLeft: 42 };

/** The axis has only a few lengths, so that it seldom jumps as games come in. */
const REACHES = [20, 30, 40, 60, 80, 120, 160, MAX_LEVEL_MOVES];

function reachFor(curve: Curve, limit: number): number {
  const rise = (limitFor(curve, 0.85) ?? curve.at(-1))?.limit ?? 0;
  return REACHES.find((reach) => reach >= Math.max(rise, 1.2 * limit)) ?? MAX_LEVEL_MOVES;
}

/** Each bot's chance of winning against the move limit. Dragging along it sets the limit. */
export function LimitChart({ curves, chosen, limit, onLimit }: Props): ReactNode {
  const pressed = useRef<{ x: number; y: number }>(null);
  // The axis must not move under a finger.
  const [heldReach, holdReach] = useState<number>();
  const reach = heldReach ?? reachFor(curves[chosen], limit);

  const options = useCallback(
    (): PlotOptions => ({
      ...MARGINS,
      x: {
        domain: [0, reach],
        label: 'Move limit',
        ticks: 6,
        labelArrow: 'none',
        labelAnchor: 'center',
      },
      y: {
        domain: [0, 1],
        label: null,
        tickFormat: '%',
        ticks: [0, 0.25, 0.5, 0.75, 1],
        grid: true,
      },
      marks: curves.flatMap((curve, i) => {
        // A limit that has not been played yet breaks the line.
        const shown = range(reach).map(
          (n) => rateAt(curve, n + 1) ?? { limit: n + 1, mean: NaN, low: NaN, high: NaN },
        );
        const [color, isChosen] = [seriesColor(i), i === chosen];
        return [
          areaY(shown, {
            x: 'limit',
            y1: 'low',
            y2: 'high',
            fill: color,
            fillOpacity: isChosen ? 0.3 : 0.06,
          }),
          line(shown, { x: 'limit', y: 'mean', stroke: color, strokeWidth: isChosen ? 3 : 1.25 }),
        ];
      }),
    }),
    [curves, chosen, reach],
  );

  function dragTo({ currentTarget, clientX }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    onLimit(
      Math.max(1, Math.min(reach, Math.round((reach * (clientX - left)) / width))),
      heldReach !== undefined,
    );
    holdReach(reach);
  }

  function letGo(): void {
    pressed.current = null;
    holdReach(undefined);
  }

  return (
    <div className={styles.chart}>
      <Chart
        label="Each bot’s chance of winning against the move limit, with 95% intervals"
        height={HEIGHT}
        options={options}
      />
      <div
        className={styles.track}
        style={{
          inset: Object.values(MARGINS)
            .map((each) => `${each}px`)
            .join(' '),
          ...cssVariables({ at: limit / reach }),
        }}
        onPointerDown={({
          isPrimary,
          button,
          clientX: x,
          clientY: y,
          currentTarget,
          pointerId,
          isTrusted,
        }) => {
          if (!isPrimary || button !== 0) return;
          pressed.current = { x, y };
          if (isTrusted) currentTarget.setPointerCapture(pointerId);
        }}
        onPointerMove={(event) => {
          const from = pressed.current;
          // A finger that sets off up or down is scrolling the page.
          if (
            from &&
            (heldReach || Math.abs(event.clientX - from.x) > Math.abs(event.clientY - from.y))
          )
            dragTo(event);
        }}
        onPointerUp={(event) => {
          if (pressed.current) dragTo(event);
          letGo();
        }}
        onPointerCancel={letGo}
      >
        <input
          type="range"
          aria-label="Move limit"
          min={1}
          max={MAX_LEVEL_MOVES}
          value={limit}
          onChange={({ target }) => onLimit(target.valueAsNumber, true)}
        />
        <span className={styles.handle} aria-hidden>
          <b>{plural(limit, 'move')}</b>
        </span>
      </div>
    </div>
  );
}
