import type { ReactNode } from 'react';
import { range } from '../../../../core/engine';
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
  [215, 400],
  [-370, 400],
  [130, 780],
  [340, 760],
  [-340, 760],
  [-140, 1060],
  [-290, 1130],
  [300, 1110],
] as const;

export default function Meadow(): ReactNode {
  return (
    <>
      <Sky sun={[138, 128]} />
      <At
        places={[
          [-84, 160, 0.8],
          [370, 120, 1.1],
        ]}
      >
        <Balloon />
      </At>
      <path d={below(across(160, 15))} fill="var(--far)" />
      <path d={below(across(184, 11, 2))} fill="var(--middle)" />
      <path d={below(across(200, 6, 4))} fill="var(--ground)" />
      <Swells heights={[270, 405]} />
      <Ravine depth={22} floor="var(--water)">
        <At places={scattered(30, 550, 574)}>
          <path d="M-12 0h18M12 0h4" stroke="var(--foam)" strokeWidth="2" strokeLinecap="round" />
        </At>
        <At
          places={[
            [-70, 562],
            [-96, 566, 0.6],
            [-114, 564, 0.6],
            [330, 560],
          ]}
        >
          <Duck />
        </At>
      </Ravine>
      <Swells heights={[700, 1030, 1170]} />
      <At places={[...scattered(60, 225, 495, 0.3), ...scattered(130, 610, 1250, 0.3)]}>
        <path
          d="M-4 0l-2-6M0 0v-8M4 0l2-6"
          stroke="var(--leaf-light)"
          strokeWidth="1.6"
          strokeLinecap="round"
        />
        <Flowers petal="var(--plaster)" />
        <Flowers petal="var(--bloom)" />
      </At>
      <At
        places={[
          [176, 386, 0.9],
          [-370, 396],
          [340, 750],
        ]}
      >
        <Field />
      </At>
      <At
        places={[
          [120, 338, 1.1],
          [-390, 346, 0.9],
        ]}
      >
        <Windmill />
      </At>
      <At
        places={[
          [128, 742],
          [-340, 724, 1.2],
        ]}
      >
        <Fence />
      </At>
      <At
        places={[
          [84, 772],
          [150, 778, 1.1],
          [122, 806, 0.7],
          [-370, 770],
          [-310, 790],
          [-350, 812, 0.7],
        ]}
      >
        <Sheep />
      </At>
      <At
        places={[
          [-122, 1062, 1.1],
          [-255, 1110],
          [-335, 1150],
          [300, 1120, 1.1],
        ]}
      >
        <Cottage roof="var(--roof)" />
        <Cottage roof="var(--turret)" />
      </At>
      <At
        places={[
          ...woods(CLEARINGS),
          [-146, 470],
          [-104, 488, 0.75],
          [-150, 296, 0.8],
          [-140, 660, 0.8],
          [-152, 850, 0.9],
          [146, 1160, 1.1],
          [100, 1196, 0.9],
          [-138, 1190],
        ]}
      >
        <Tree light="var(--leaf-light)" dark="var(--leaf)" />
        <Poplar />
        <Tree light="var(--leaf-light)" dark="var(--leaf)" />
        <Tree light="var(--bloom)" dark="var(--bloom-shade)" />
        <Tree light="var(--leaf-light)" dark="var(--leaf)" />
      </At>
      <At
        places={[
          [-8, 492],
          [12, 498, 0.65],
          [-96, 1128, 0.8],
          [160, 690, 0.8],
        ]}
      >
        <Mushroom />
      </At>
      <At
        places={[
          [-50, 622, 0.7],
          [-28, 626, 0.45],
          [156, 496, 0.7],
          [150, 1000, 0.7],
        ]}
      >
        <Rock />
      </At>
      <At
        places={[
          [-12, 362],
          [40, 622],
          [26, 760],
          [48, 1180],
        ]}
      >
        <Lantern />
      </At>
      <At places={scattered(44, 260, 1200, 0.7)}>
        <g>
          <Glow r={10} />
          <circle r="1.4" fill="var(--glow)" />
        </g>
      </At>
    </>
  );
}

const Tree = ({ light, dark }: { readonly light: string; readonly dark: string }): ReactNode => (
  <>
    <Shadow width={50} />
    <path d="M-6 1q4-6 3-22h6q-1 16 3 22z" fill="var(--wood)" />
    <path
      d="M-12-14a14 14 0 0 1-11-23 14 14 0 0 1 9-16 16 16 0 0 1 28 0 14 14 0 0 1 9 16 14 14 0 0 1-11 23q-12 5-24 0"
      fill={dark}
    />
    <path
      d="M-23-37a14 14 0 0 1 9-16 16 16 0 0 1 28 0 10 10 0 0 1-2 17 10 10 0 0 1-15 7 12 12 0 0 1-20-8"
      fill={light}
    />
    <path
      d="M-9-50q3-6 10-6M-18-41q0-4 4-6"
      fill="none"
      stroke="var(--plaster)"
      strokeWidth="2.5"
      strokeLinecap="round"
      opacity="0.4"
    />
  </>
);

const Poplar = (): ReactNode => (
  <>
    <Shadow width={32} />
    <path d="M-2.5 1v-14h5V1z" fill="var(--wood)" />
    <path d="M0-72C18-50 22-9 0-9S-18-50 0-72" fill="var(--leaf)" />
    <path d="M0-72C8-50 6-22-8-14-19-24-15-52 0-72" fill="var(--leaf-light)" />
  </>
);

const Flowers = ({ petal }: { readonly petal: string }): ReactNode => (
  <g strokeLinecap="round">
    <path d="M-3 0h6M0-3v6M8 6h4M10 4v4" stroke={petal} strokeWidth="3.4" />
    <path d="M0 0h0M10 6h0" stroke="#f5b82e" strokeWidth="2.8" />
  </g>
);

/** Rows of tulips and wheat. */
const Field = (): ReactNode => (
  <g transform="skewX(-18) rotate(4)" strokeLinecap="round">
    <rect x="-84" y="-36" width="168" height="72" rx="12" fill="var(--cliff)" />
    {range(5).map((row) => (
      <g key={row} transform={`translate(0 ${13 * row - 26})`}>
        <path d="M-75 1h150" stroke="var(--leaf)" strokeWidth="8" />
        <path
          d="M-74-2h150"
          stroke={`var(${['--roof', '--wheat', '--bloom'][row % 3]})`}
          strokeWidth="7.5"
          strokeDasharray="0 8.7"
        />
      </g>
    ))}
  </g>
);

const Fence = (): ReactNode => (
  <g fill="none" strokeLinecap="round">
    <path d="M-64-2Q0-16 64-2M-64-9Q0-23 64-9" stroke="var(--plank)" strokeWidth="3" />
    <path
      d="M-60 3v-17M-36-1v-17M-12-3v-17M12-3v-17M36-1v-17M60 3v-17"
      stroke="var(--wood)"
      strokeWidth="4"
    />
  </g>
);

const Sheep = (): ReactNode => (
  <>
    <Shadow width={32} />
    <path d="M-7 0v-7M7 0v-7" stroke="#3d3347" strokeWidth="3" strokeLinecap="round" />
    <path
      d="M-11-7a6 6 0 0 1-1-12 7 7 0 0 1 12-3 7 7 0 0 1 12 3 6 6 0 0 1-1 12 7 6 0 0 1-11 1 7 6 0 0 1-11-1"
      fill="var(--plaster)"
    />
    <path
      d="M-22-19h14l-3 3q1 8-4 8t-4-8z"
      fill="#3d3347"
      stroke="#3d3347"
      strokeWidth="2"
      strokeLinejoin="round"
    />
    <path
      d="M-17-15h0M-13-15h0M-17-20h4"
      stroke="var(--plaster)"
      strokeWidth="2.2"
      strokeLinecap="round"
    />
  </>
);

const Duck = (): ReactNode => (
  <>
    <ellipse cy="4" rx="16" ry="3.5" fill="var(--foam)" opacity="0.6" />
    <path d="M-12-6q8 3 13 0a5.5 5.5 0 1 1 8 0Q11 4-1 4T-12-6" fill="#ffe37a" />
    <path d="M10-12l5 2-5 2z" fill="#f08a24" />
    <circle cx="6.5" cy="-11" r="1" fill="#3d3347" />
  </>
);

const Balloon = (): ReactNode => (
  <>
    <path d="M-5-12l1 8h8l1-8M-4-4h8v5h-8z" fill="none" stroke="var(--wood)" strokeWidth="2" />
    <path d="M-5-11C-32-34-16-52 0-52S32-34 5-11z" fill="var(--roof)" />
    <path d="M-2-11C-13-34-7-52 0-52S13-34 2-11z" fill="var(--plaster)" />
  </>
);

const Windmill = (): ReactNode => (
  <>
    <Glow y={-30} r={60} />
    <Shadow width={84} />
    <path d="M-25 0l9-66h32l9 66q-25 7-50 0" fill="var(--plaster)" />
    <path d="M6-66h10l9 66q-7 2-15 3z" fill="var(--plaster-shade)" />
    <path d="M-21-64q4-24 21-28 17 4 21 28z" fill="var(--roof)" />
    <path d="M-7 3v-14a7 7 0 0 1 14 0V3z" fill="var(--wood)" />
    <circle cy="-34" r="4.5" fill="var(--lamp)" stroke="var(--wood)" strokeWidth="1.5" />
    <g transform="translate(0 -70)" stroke="var(--wood)" strokeLinejoin="round">
      {[35, 125, 215, 305].map((turn) => (
        <g key={turn} transform={`rotate(${turn})`}>
          <path d="M0-14h14v-40H0M0-27h14M0-40h14" fill="var(--plaster)" strokeWidth="1.2" />
          <path d="M0 0v-56" strokeWidth="3" />
        </g>
      ))}
      <circle r="4" fill="var(--wood)" />
    </g>
  </>
);

const Mushroom = (): ReactNode => (
  <>
    <Shadow width={26} />
    <path d="M-5 0l1-14h8l1 14q-5 3-10 0" fill="var(--plaster)" />
    <path d="M-16-12a16 15 0 0 1 32 0q-16 5-32 0" fill="var(--roof)" />
    <path
      d="M-8-17h0M1-22h0M8-16h0"
      stroke="var(--plaster)"
      strokeWidth="4.5"
      strokeLinecap="round"
    />
  </>
);
