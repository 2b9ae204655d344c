import { Children, useId, type ReactNode } from 'react';
import { range } from '../../../../core/engine';
import { pathThrough, type Point } from '../road';

export type Place = readonly [x: number, y: number, size?: number];

/** A drawing in many places, or several by turns. Nearer ones are drawn over farther ones. */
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
        {Children.map(children, (child, i) => (
          <g id={id + i}>{child}</g>
        ))}
      </defs>
      {places
        .toSorted((a, b) => a[1] - b[1])
        .map(([x, y, size = 1], i) => (
          <use
            key={i}
            href={`#${id}${i % Children.count(children)}`}
            transform={`translate(${x} ${y}) scale(${size})`}
          />
        ))}
    </>
  );
}

/** Places spread evenly but without a pattern, between two heights. */
export const scattered = (count: number, top: number, bottom: number, shift = 0): Place[] =>
  range(count).map((i) => [
    1200 * ((shift + i * 0.618 + 0.02 * Math.sin(7 * i)) % 1) - 600,
    top + ((bottom - top) * i) / count,
    0.8 + 0.12 * (i % 4),
  ]);

/** Woods on both sides of the road, which leave the crossing, the wall and some clearings free. */
export const woods = (clearings: readonly Point[]): Place[] =>
  [
    ...scattered(44, 212, 250).map(([x, y]): Place => [x, y, 0.55]),
    ...scattered(84, 285, 485),
    ...scattered(84, 655, 880),
    ...scattered(96, 1015, 1255),
  ].filter(
    ([x, y]) =>
      Math.abs(x) > (y < 260 ? 95 : 172) &&
      clearings.every((at) => Math.hypot(at[0] - x, 1.2 * (at[1] + 15 - y)) > 105),
  );

export const Shadow = ({ width }: { readonly width: number }): ReactNode => (
  <ellipse cx={width / 12} rx={width / 2} ry={width / 7} fill="var(--shadow)" />
);

/** A pool of light. A lamp's shows only by night. */
export function Glow({
  y = 0,
  r,
  color = 'var(--glow)',
}: {
  readonly y?: number;
  readonly r: number;
  readonly color?: string;
}): ReactNode {
  const id = useId();
  return (
    <>
      <radialGradient id={id}>
        <stop stopColor={color} stopOpacity="0.6" />
        <stop offset="0.45" stopColor={color} stopOpacity="0.2" />
        <stop offset="1" stopColor={color} stopOpacity="0" />
      </radialGradient>
      <circle cy={y} r={r} fill={`url(#${id})`} />
    </>
  );
}

/** The sun by day, and the moon and the stars by night. */
export function Sky({ sun: [x, y] }: { readonly sun: Place }): ReactNode {
  const id = useId();
  return (
    <>
      <linearGradient id={id} x2="0" y2="1">
        <stop stopColor="var(--sky)" />
        <stop offset="0.9" stopColor="var(--horizon)" />
      </linearGradient>
      <path d="M-600 0H600v215H-600z" fill={`url(#${id})`} />
      <At places={scattered(90, 6, 150)}>
        <circle r="1.1" fill="var(--starlight)" />
      </At>
      <g transform={`translate(${x} ${y})`}>
        <circle r="38" fill="var(--sun)" opacity="0.35" />
        <circle r="24" fill="var(--sun)" />
        <path d="M4-19a19 19 0 1 0 15 27A16 16 0 0 1 4-19" fill="var(--starlight)" />
      </g>
      <At
        places={[
          [-480, 96, 1.5],
          [-275, 72, 1.2],
          [-x, 128, 0.8],
          [265, 104],
          [470, 76, 1.4],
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

/** A line that wavers across the whole land at about one height. */
export const across = (y: number, height: number, phase = 0): Point[] =>
  range(51).map((i) => [
    24 * i - 600,
    y + height * (Math.sin(i / 2.6 + phase) + 0.35 * Math.sin(i / 1.1 + 2 * phase)),
  ]);

/** All that lies below a line. */
export const below = (line: readonly Point[]): string => `${pathThrough(line)}V1261H-600z`;

/** Long soft bands that keep wide ground from looking flat. */
export const Swells = ({ heights }: { readonly heights: readonly number[] }): ReactNode =>
  heights.map((y) => (
    <path
      key={y}
      d={
        pathThrough(across(y, 18, y)) +
        pathThrough(across(y + 62, 14, y + 1).toReversed()).replace('M', 'L')
      }
      fill="var(--ground-shade)"
    />
  ));

/** A cut across the land, under the bridge: its far cliff, its floor, and the ground on this side. */
export function Ravine({
  depth,
  floor,
  children,
}: {
  readonly depth: number;
  readonly floor: string;
  readonly children: ReactNode;
}): ReactNode {
  const [far, near] = [across(514, 8, 1), across(588, 7, 1.6)];
  const foot = far.map(([x, y], i): Point => [x, y + depth + 4 * Math.sin(5 * i)]);
  const facets = far.map(([x, y], i) => `M${x} ${y}l${8 + (i % 3) * 4} 1L${foot[i].join()}z`);
  return (
    <>
      <path d={below(far)} fill="var(--cliff)" />
      <path d={facets.join('')} fill="var(--shadow)" />
      <path d={below(foot)} fill={floor} />
      <path d={pathThrough(foot)} fill="none" stroke="var(--shadow)" strokeWidth="9" />
      <g fill="none" strokeLinecap="round" strokeWidth="11" strokeDasharray="5 9 0 8">
        <path d={pathThrough(far)} stroke="var(--shadow)" transform="translate(0 3)" />
        <path d={pathThrough(far)} stroke="var(--ground)" />
      </g>
      {children}
      <path d={pathThrough(near)} fill="none" stroke="var(--foam)" strokeWidth="6" />
      <path d={below(near)} fill="var(--ground)" />
    </>
  );
}

export const Lantern = (): ReactNode => (
  <>
    <Glow y={-28} r={46} />
    <Shadow width={14} />
    <path d="M-1.5 0v-24h3V0zM-7-35l7-6 7 6z" fill="var(--wood)" />
    <path d="M-5-35H5l-1.5 11h-7z" fill="#ffe08a" stroke="var(--wood)" strokeWidth="1.2" />
  </>
);

export const Cottage = ({ roof }: { readonly roof: string }): ReactNode => (
  <>
    <Glow y={-10} r={70} />
    <Shadow width={96} />
    <path d="M-36 2v-32l18-22 18 22V2z" fill="var(--plaster)" />
    <path d="M0 2v-32h38V0z" fill="var(--plaster-shade)" />
    <path
      d="M-35 2v-31H0V2M-18-29v-20M0-12l38-1"
      fill="none"
      stroke="var(--wood)"
      strokeWidth="2"
    />
    <path d="M-18-57h42l20 30H2z" fill={roof} />
    <path d="M-11-47h42l2 3H-9zM-4-37h42l2 3H-2z" fill="var(--shadow)" opacity="0.6" />
    <path
      d="M-41-27l23-29L3-27"
      fill="none"
      stroke={roof}
      strokeWidth="5"
      strokeLinejoin="round"
      strokeLinecap="round"
    />
    <path d="M12-67h9v17h-9z" fill="var(--rock)" />
    <path
      d="M17-74h0M22-82h2M30-90h4"
      stroke="var(--cloud)"
      strokeWidth="7"
      strokeLinecap="round"
      opacity="0.8"
    />
    <path d="M-25 2v-14a7 7 0 0 1 14 0V2z" fill="var(--wood)" />
    <path
      d="M7-22h9v10H7zM22-22h9v10h-9z"
      fill="var(--lamp)"
      stroke="var(--wood)"
      strokeWidth="1.5"
    />
  </>
);

export const Rock = (): ReactNode => (
  <>
    <Shadow width={38} />
    <path d="M-16 1l3-13 11-7 12 4 7 16z" fill="var(--rock)" />
    <path d="M-16 1l3-13 11-7 5 9-6 11z" fill="var(--rock-light)" />
  </>
);
