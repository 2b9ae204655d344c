import { useId, type ReactNode } from 'react';
import { range } from '../../../../core/engine';

export type Place = readonly [x: number, y: number, size?: number];

/** One drawing in several places. Nearer ones are drawn over farther ones. */
export function At({
  places,
  children,
}: {
  readonly places: readonly Place[];
  readonly children: ReactNode;
}): ReactNode {
  const id = useId();
  return (
    <>
      <defs>
        <g id={id}>{children}</g>
      </defs>
      {places
        .toSorted((a, b) => a[1] - b[1])
        .map(([x, y, size = 1], i) => (
          <use key={i} href={`#${id}`} transform={`translate(${x} ${y}) scale(${size})`} />
        ))}
    </>
  );
}

/** Places spread evenly but without a pattern, between two heights. */
export const scattered = (count: number, top: number, bottom: number, shift = 0): Place[] =>
  range(count).map((i) => [
    600 * ((shift + i * 0.618 + 0.05 * Math.sin(7 * i)) % 1) - 300,
    top + ((bottom - top) * i) / count,
    0.7 + 0.15 * (i % 4),
  ]);

export const Shadow = ({ width }: { readonly width: number }): ReactNode => (
  <ellipse rx={width / 2} ry={width / 7} fill="var(--shadow)" />
);

/** The sun by day, and the moon and the stars by night. */
export function Sky({ sun: [x, y] }: { readonly sun: Place }): ReactNode {
  const id = useId();
  return (
    <>
      <linearGradient id={id} x2="0" y2="1">
        <stop stopColor="var(--sky)" />
        <stop offset="0.9" stopColor="var(--horizon)" />
      </linearGradient>
      <path d="M-300 0h600v190h-600z" fill={`url(#${id})`} />
      <At places={scattered(46, 6, 140)}>
        <circle r="1.1" fill="var(--starlight)" />
      </At>
      <g transform={`translate(${x} ${y})`}>
        <circle r="38" fill="var(--sun)" opacity="0.35" />
        <circle r="24" fill="var(--sun)" />
        <path d="M4-19a19 19 0 1 0 15 27A16 16 0 0 1 4-19" fill="var(--starlight)" />
      </g>
      <At
        places={[
          [-235, 62, 1.2],
          [-x, 104, 0.8],
          [240, 84],
        ]}
      >
        <path
          d="M-30 0a9 9 0 0 1 3-17 14 14 0 0 1 26-6 11 11 0 0 1 19 7A8 8 0 0 1 22 0z"
          fill="var(--cloud)"
          opacity="0.85"
        />
      </At>
    </>
  );
}

/** Long soft bands that keep wide ground from looking flat. */
export const Swells = (): ReactNode => (
  <At
    places={[
      [0, 300],
      [0, 590],
      [0, 880],
    ]}
  >
    <path
      d="M-300 40C-170-30-60 10 30 40S210 50 300-10V110C190 170 90 140-10 115S-200 95-300 160z"
      fill="var(--ground-shade)"
    />
  </At>
);

export const Rock = (): ReactNode => (
  <>
    <Shadow width={38} />
    <path d="M-16 1l3-13 11-7 12 4 7 16z" fill="var(--rock)" />
    <path d="M-16 1l3-13 11-7 5 9-6 11z" fill="var(--rock-light)" />
  </>
);
