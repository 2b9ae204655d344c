import { useId, type ReactNode } from 'react';
import styles from './StateDiagram.module.css';

export type MachineState = 'drop' | 'fill' | 'remove' | 'wait';

const NODES: readonly (readonly [MachineState, left: number, width: number])[] = [
  ['drop', 1, 56],
  ['fill', 85, 46],
  ['remove', 155, 74],
  ['wait', 253, 54],
];

const ARROWS = [
  'M59 12h22',
  'M83 21H61',
  'M133 16h18',
  'M231 16h18',
  'M192 32v6q0 6-6 6H35q-6 0-6-6v-4',
];

/** drop ↔ fill → remove → (drop | wait) */
export function StateDiagram({ state }: { readonly state: MachineState }): ReactNode {
  const head = useId();
  return (
    <svg
      className={styles.diagram}
      viewBox="0 0 308 47"
      role="img"
      aria-label={`The states are drop, fill, remove, and then drop or wait. Now: ${state}.`}
    >
      <marker
        id={head}
        viewBox="0 0 6 6"
        refX="5"
        refY="3"
        markerWidth="4.5"
        markerHeight="4.5"
        orient="auto"
      >
        <path d="M0 0l6 3-6 3z" fill="currentColor" />
      </marker>
      {ARROWS.map((path) => (
        <path key={path} className={styles.arrow} d={path} markerEnd={`url(#${head})`} />
      ))}
      {NODES.map(([name, left, width]) => (
        <g key={name} className={name === state ? styles.lit : styles.node}>
          <rect x={left} y="2" width={width} height="28" rx="14" />
          <text x={left + width / 2} y="21">
            {name}
          </text>
        </g>
      ))}
    </svg>
  );
}
