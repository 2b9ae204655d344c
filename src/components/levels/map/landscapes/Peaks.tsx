import type { ReactNode } from 'react';
import { pathThrough } from '../road';
import {
  across,
  At,
  below,
  Cottage,
  Glow,
  Lantern,
  Ravine,
  Rock,
  scattered,
  Shadow,
  Sky,
  Swells,
  woods,
} from './parts';

const CLEARINGS = [
  [125, 350],
  [-360, 380],
  [370, 380],
  [130, 780],
  [-330, 770],
  [380, 770],
  [-140, 1060],
  [320, 1120],
  [-380, 1140],
] as const;

const CRYSTALS = ['#e85fd6', '#2fbdf0', '#f7b928'].map((color) => (
  <Crystal key={color} color={color} />
));

export default function Peaks(): ReactNode {
  return (
    <>
      <Sky sun={[-150, 122]} />
      {[64, 44, 26, 10].map((width) => (
        <path
          key={width}
          d={pathThrough(across(104 - width / 2, 18))}
          fill="none"
          stroke="var(--aurora)"
          strokeWidth={width}
          opacity="0.1"
        />
      ))}
      <At
        places={[
          [-540, 214, 1.3],
          [-400, 210, 1.7],
          [-265, 214, 1.2],
          [-50, 204, 0.85],
          [140, 214, 1.1],
          [-150, 216, 0.7],
          [270, 212, 1.5],
          [410, 216, 1.1],
          [540, 212, 1.6],
        ]}
      >
        <Mountain />
      </At>
      <path d={below(across(198, 4, 4))} fill="var(--ground)" />
      <Swells heights={[270, 405]} />
      <Ravine depth={40} floor="var(--chasm)">
        <At places={scattered(20, 586, 594, 0.1).map(([x, y, size = 1]) => [x, y, 0.8 * size])}>
          {CRYSTALS}
        </At>
      </Ravine>
      <Swells heights={[700, 1030, 1170]} />
      <At
        places={[
          [-360, 385, 1.1],
          [380, 775, 1.1],
          [-380, 1150],
        ]}
      >
        <FrozenLake />
      </At>
      <At
        places={[
          [116, 352, 1.1],
          [-330, 790, 1.2],
        ]}
      >
        <Mine />
      </At>
      <At
        places={[
          [-122, 1062, 1.1],
          [320, 1130, 1.1],
        ]}
      >
        <Cottage roof="var(--turret)" />
      </At>
      <At
        places={[
          ...woods(CLEARINGS),
          [-146, 474],
          [-108, 490, 0.75],
          [-150, 296, 0.8],
          [-140, 668, 0.8],
          [-152, 850, 0.9],
          [160, 1150, 1.1],
          [-150, 1200],
        ]}
      >
        <Pine />
      </At>
      <At
        places={[
          [122, 776, 1.7],
          [74, 786, 0.85],
          [164, 796, 0.9],
          [56, 372, 0.6],
          [168, 376, 0.7],
          [370, 396, 2.3],
          [314, 410],
          [428, 414, 1.2],
          [-88, 1160, 0.9],
          [62, 1170, 1.1],
          [-44, 1200, 0.7],
          [20, 1208, 0.6],
        ]}
      >
        {CRYSTALS}
      </At>
      <At
        places={[
          [14, 502, 0.9],
          [-290, 410],
        ]}
      >
        <Snowman />
      </At>
      <At
        places={[
          [-50, 626, 0.7],
          [-28, 630, 0.45],
          [158, 496, 0.7],
          [150, 1000, 0.7],
        ]}
      >
        <Rock />
      </At>
      <At
        places={[
          [-12, 362],
          [40, 626],
          [26, 760],
        ]}
      >
        <Lantern />
      </At>
      <At places={scattered(110, 120, 1250)}>
        <circle r="1.7" fill="var(--foam)" />
      </At>
    </>
  );
}

const FrozenLake = (): ReactNode => (
  <g strokeLinejoin="round" strokeLinecap="round">
    <path
      d="M-80 4C-76-30-30-40 10-38S84-22 80 6 30 40-10 38-82 28-80 4"
      fill="var(--water)"
      stroke="var(--foam)"
      strokeWidth="6"
    />
    <path d="M-40 10l30-28M-22 16l22-20M26 20l20-18" stroke="var(--foam)" strokeWidth="2.5" />
  </g>
);

const Snowman = (): ReactNode => (
  <g strokeLinecap="round">
    <Shadow width={34} />
    <path d="M-10-18l-12-8M10-18l12-9" stroke="var(--wood)" strokeWidth="2" />
    <path
      d="M-7-22a13 12 0 1 0 14 0 9 9 0 1 0-14 0"
      fill="var(--foam)"
      stroke="var(--rock-light)"
    />
    <path d="M-7-22H7l2 9" fill="none" stroke="var(--roof)" strokeWidth="4" />
    <path d="M-9-35H9v-2H6v-9H-6v9h-3z" fill="#2a2147" />
    <path d="M-3-30h0M3-30h0M0-14h0M0-8h0" stroke="#2a2147" strokeWidth="2.2" />
    <path d="M0-28l8 2-8 1z" fill="#f08a24" />
  </g>
);

const Mountain = (): ReactNode => (
  <>
    <path d="M-95 0L0-105 95 0z" fill="var(--far)" />
    <path d="M0-105L95 0H20L4-40l10-22z" fill="var(--middle)" />
    <path d="M0-105l36 40-15-5-8 13-12-13-14 11-5-11-18 5z" fill="var(--foam)" />
  </>
);

const Pine = (): ReactNode => (
  <>
    <Shadow width={42} />
    <path d="M-3 1v-12h6V1z" fill="var(--wood)" />
    <path d="M0-66l14 22H9l11 18h-6l11 18h-50l11-18h-6l11-18h-5z" fill="var(--leaf)" />
    <path d="M0-66V-8h-25l11-18h-6l11-18h-5z" fill="var(--leaf-light)" />
    <path
      d="M0-67l10 16-6-2-4 5-4-5-6 2zM-9-44H9l6 10-8-3-7 5-7-5-8 3zM-14-26h28l6 10-10-3-10 5-10-5-10 3z"
      fill="var(--foam)"
    />
  </>
);

function Crystal({ color }: { readonly color: string }): ReactNode {
  return (
    <>
      <Glow y={-18} r={52} color={color} />
      <Shadow width={36} />
      <path
        d="M-7 0l-3-34L0-48l10 14L7 0zM-8 0l-15-15-1-14 13 6zM8 0l4-20 12-7-1 14z"
        fill={color}
      />
      <path d="M-7 0l-3-34L0-48V0zM-8 0l-16-29 13 6zM8 0l4-20 12-7z" fill="#fff" opacity="0.45" />
    </>
  );
}

const Mine = (): ReactNode => (
  <>
    <Shadow width={130} />
    <path d="M-60 0l14-46 30-34 36 6 28 36L60 0z" fill="var(--rock)" />
    <path d="M-60 0l14-46 30-34 4 36-14 44z" fill="var(--rock-light)" />
    <path d="M-36-58l20-23 36 6 15 20-16-5-10 8-14-9-14 8z" fill="var(--foam)" />
    <path d="M-17 1v-34h34V1z" fill="#1a1233" />
    <path
      d="M-18 1v-36M18 1v-36M-24-35h48"
      stroke="var(--wood)"
      strokeWidth="6"
      strokeLinecap="round"
    />
    <Glow y={-25} r={40} />
    <circle cy="-25" r="4" fill="#ffd66b" />
    <path d="M-6 0l-8 22M6 0l8 22M-12 7h24M-15 16h30" stroke="var(--wood)" strokeWidth="2.5" />
  </>
);
