import { useId, type ReactNode } from 'react';
import { range } from '../../../core/engine';
import { pathThrough, ROAD, stepsAlong, type Point } from './road';

interface RoadProps {
  readonly road: readonly Point[];
  readonly length: number;
  /** How much of it is paved with gold. */
  readonly walked: number;
}

export function Road({ road, length, walked }: RoadProps): ReactNode {
  const stretch = (from: number, to: number): string => pathThrough(stepsAlong(road, from, to));
  const [whole, bridge] = [stretch(0, length), stretch(...ROAD.bridge)];
  return (
    <g fill="none">
      <path d={whole} stroke="var(--road-edge)" strokeWidth="36" transform="translate(0 2)" />
      <path d={whole} stroke="var(--road)" strokeWidth="30" />
      <path
        d={whole}
        stroke="var(--road-edge)"
        strokeWidth="30"
        strokeDasharray="1.2 15"
        opacity="0.4"
      />
      <path d={bridge} stroke="var(--shadow)" strokeWidth="46" transform="translate(7 3)" />
      <path d={bridge} stroke="var(--wood)" strokeWidth="52" strokeDasharray="7 17" />
      <path d={bridge} stroke="var(--wood)" strokeWidth="44" />
      <path d={bridge} stroke="var(--plank)" strokeWidth="36" strokeDasharray="8 1.6" />
      {walked > 0 && (
        <g strokeDasharray="0 15" strokeLinecap="round">
          <path
            d={stretch(0, walked)}
            stroke="#a8650f"
            strokeWidth="9"
            transform="translate(0 1)"
          />
          <path d={stretch(0, walked)} stroke="#ffd84d" strokeWidth="7" />
        </g>
      )}
    </g>
  );
}

/** The arch through which the road enters a chapter. */
export const Gate = ({ at }: { readonly at: Point }): ReactNode => (
  <g transform={`translate(${at.join()})`} strokeLinejoin="round">
    <path d="M-17 4v-30a17 17 0 0 1 34 0V4Q10 14 0 14T-17 4" fill="var(--road)" />
    <path
      d="M-18 8v-32a18 18 0 0 1 36 0V8l-7-16v-14a11 12 0 0 0-22 0v14z"
      fill="var(--road-edge)"
    />
    <path
      d="M-30 10v-34a30 30 0 0 1 60 0v34H17v-34a17 17 0 0 0-34 0v34zM-33 4h19v9h-19zM14 4h19v9H14z"
      fill="var(--stone)"
      stroke="var(--mortar)"
      strokeWidth="1.5"
    />
    <path d="M-30-10h13M17-10h13M-30-24h13M17-24h13M-22-44l9 9M22-44l-9 9" stroke="var(--mortar)" />
    <path d="M-6-59H6l5 7L0-38l-11-14z" fill="#f7c548" stroke="#a8650f" strokeWidth="1.5" />
    <path d="M-5-58h5l-3 6h-6.5z" fill="#fff3b8" />
  </g>
);

/** A rampart across the whole land. Its portcullis is down until its level is won. */
export function Wall({ at, isOpen }: { readonly at: Point; readonly isOpen: boolean }): ReactNode {
  const id = useId();
  const masonry = { fill: `url(#${id})`, stroke: 'var(--mortar)', strokeWidth: 1.5 };
  const battlements = (left: number, top: number, count: number): string =>
    `M${left} 0V${top}${'h14v9h10v-9'.repeat(count)}h14V0z`;
  const arch = 'M-27 1v-42a27 27 0 0 1 54 0V1';
  return (
    <g transform={`translate(${at[0]} ${at[1] - 12})`} strokeLinejoin="round">
      <pattern id={id} width="48" height="24" patternUnits="userSpaceOnUse">
        <path d="M0 0h48v24H0z" fill="var(--stone)" />
        <path d="M0 0h16v12H0zM24 12h16v12H24z" fill="var(--shadow)" opacity="0.45" />
        <path
          d="M0 0h48M0 12h48M0 24h48M0 0v12M16 0v12M32 0v12M48 0v12M8 12v12M24 12v12M40 12v12"
          stroke="var(--mortar)"
          opacity="0.6"
        />
      </pattern>
      <path d="M-620 0H620v12H-620z" fill="var(--shadow)" />
      <path d={battlements(-631, -56, 52)} {...masonry} />
      <path d="M-620-34H620v5H-620zM-620-8H620v8H-620z" fill="var(--shadow)" />
      <path d={battlements(-43, -92, 3)} {...masonry} />
      <path
        d={arch}
        fill={isOpen ? 'var(--road)' : '#24162e'}
        stroke="var(--mortar)"
        strokeWidth="5"
      />
      <path
        d={
          isOpen
            ? 'M-18-59v9M-9-65v15M0-66v16M9-65v15M18-59v9M-21-56h42'
            : 'M-18-59V0M-9-65V0M0-66V0M9-65V0M18-59V0M-21-54h42M-25-40h50M-25-26h50M-25-12h50'
        }
        stroke="#8d87a3"
        strokeWidth="3"
      />
      {[-400, -62, 62, 400].map((x) => (
        <g key={x} transform={`translate(${x} 6)`}>
          <ellipse cx="4" cy="3" rx="30" ry="9" fill="var(--shadow)" />
          <path d="M-23 0l3-84h40l3 84q-23 9-46 0" {...masonry} />
          <path d="M9-84h11l3 84-13 4zM-20-84h40v10q-20 5-40 0z" fill="var(--shadow)" />
          <path d="M0-122v-16" stroke="var(--wood)" strokeWidth="2" />
          <path d="M1-138q9-2 18 4-9 0-18 6z" fill={isOpen ? '#ffd84d' : '#d92c45'} />
          <path d="M-28-83Q-8-100 0-124q8 24 28 41-28 10-56 0" fill="var(--turret)" />
          <path d="M0-124q8 24 28 41l-19 4z" fill="var(--shadow)" />
          <path d="M-4-54v-10a4 4 0 0 1 8 0v10z" fill="var(--lamp)" stroke="var(--mortar)" />
          <path d="M-10-46h20v32L0-21l-10 7z" fill={isOpen ? '#7a45e0' : '#c2233c'} />
          <path d="M-3-39h6l3 4-6 7-6-7zM-12-47h24v2.5h-24z" fill="#ffd84d" />
        </g>
      ))}
    </g>
  );
}

/** A bank of cloud that hides the seam between two chapters. */
export const Clouds = (): ReactNode =>
  ['var(--cloud-shade)', 'var(--cloud)'].map((fill, layer) => (
    <g key={fill} fill={fill}>
      {range(38).map((i) => (
        <circle
          key={i}
          cx={33 * i - 610 + 14 * layer}
          cy={9 * Math.sin(2.4 * i + layer) - 8 - 9 * layer}
          r={32 - 3 * layer + 8 * Math.sin(1.7 * i + 2 * layer)}
        />
      ))}
    </g>
  ));

/** Shut, it sparkles. Open, it has given up its bombs. */
export const Chest = ({ isOpen }: { readonly isOpen: boolean }): ReactNode => (
  <svg viewBox="-48 -54 96 96" aria-hidden>
    <path d="M-42 16v7a42 15 0 0 0 84 0v-7z" fill="var(--mortar)" />
    <ellipse cy="16" rx="42" ry="15" fill="var(--stone)" />
    <ellipse cy="18" rx="32" ry="8" fill="var(--shadow)" />
    <g stroke="#4a2212" strokeWidth="1.8" strokeLinejoin="round">
      {isOpen ? (
        <>
          <path d="M-22-11l-5-20q0-9 10-9h34q10 0 10 9l-5 20z" fill="#f7c548" />
          <path d="M-18-13l-4-18q0-4 6-4h32q6 0 6 4l-4 18z" fill="#b3244a" />
          <path d="M-27-3l5-9h44l5 9z" fill="#4a1226" />
        </>
      ) : (
        <>
          <path d="M-27-3v-8q0-16 15-16h24q15 0 15 16v8z" fill="#c9672f" />
          <path d="M-12-21h24" stroke="#eea565" strokeWidth="3" />
          <path
            d="M-21-3v-10q0-11 5-14h6q-4 4-4 14v10zM21-3v-10q0-11-5-14h-6q4 4 4 14v10z"
            fill="#ffd75e"
          />
        </>
      )}
      <path d="M-27-3h54l-2 23h-50z" fill="#a14c22" />
      <path d="M-26 9h52" opacity="0.4" />
      <path d="M-21-3h7v23h-6zM21-3h-7v23h6zM-28-5h56v5h-56z" fill="#f7bb38" />
      <path d="M-7-8H7V5L0 10l-7-5z" fill="#ffe9a8" />
      <path d="M0-2v5" strokeWidth="3" strokeLinecap="round" />
    </g>
    {!isOpen &&
      ['-33 -26', '31 -33', '39 -9'].map((at, i) => (
        <path
          key={at}
          d="M0-9Q1-1 9 0 1 1 0 9-1 1-9 0-1-1 0-9"
          transform={`translate(${at}) scale(${1 - i / 5})`}
          fill="#fff6c9"
          stroke="#e8a51c"
          strokeLinejoin="round"
        />
      ))}
  </svg>
);

/** The player: a ruby with legs. */
export const Walker = (): ReactNode => (
  <svg viewBox="-24 -24 48 48" aria-hidden strokeLinejoin="round" strokeLinecap="round">
    <g fill="none">
      {['#fff', '#5c0f2c'].map((stroke, i) => (
        <path
          key={stroke}
          d="M-5 8v12h-4M5 8v12h4M-14-1q-6 3-6 8M14-1q7-2 7-10"
          stroke={stroke}
          strokeWidth={5.5 - 2.5 * i}
        />
      ))}
    </g>
    <path d="M-10-20h20l8 12L0 15-18-8z" fill="#f5396b" stroke="#fff" strokeWidth="2" />
    <path d="M-9.5-19H-2l-5 11h-9.8z" fill="#ffa3bb" />
    <path d="M-2-19H4L8-8H-7z" fill="#ff7097" />
    <path d="M8-8h8.8L0 13.5z" fill="#c91e52" />
    <path d="M-5-9v2M5-9v2" stroke="#fff" strokeWidth="7" />
    <path d="M-4.5-8v1M5.5-8v1" stroke="#3a0a1c" strokeWidth="3.6" />
    <path d="M-4-1h8a4 4.5 0 0 1-8 0" fill="#3a0a1c" />
  </svg>
);
